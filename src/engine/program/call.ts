import type { Language } from './program.ts';

/** A Call for the search in a program, or undefined if it has no function. */
export declare function guessCall(language: Language, source: string): string | undefined;
