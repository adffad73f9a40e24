export { Checklist } from './Checklist.tsx';
export { markSolved } from './progress.ts';
