// The checker's maps and its knowledge of mistakes, which wait until Check is pressed.
export { check } from '../../engine/program/check.ts';
export { diagnose } from '../../engine/program/diagnose.ts';
