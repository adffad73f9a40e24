import type { Locale } from '../locales.ts';
import type { CourseTerms } from '../vocabulary.ts';

// All the words that a lesson needs, as one module.
export const locale: Locale = 'en';
export const courseTerms: CourseTerms = { cs188: new Map() };

export { describeFault } from './faults.ts';
export * from './figures.ts';
export * from './lab.ts';
export { algorithms } from './narration.ts';
export * from './practice.ts';
export { pseudocode } from './pseudocode.ts';
export * from './topics.ts';
