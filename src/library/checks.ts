// Callers may have no type checker, so everything that they pass is checked as it comes in.
import { InputError } from '../engine/input-error.ts';
import { SpaceTooLarge } from '../engine/maps/space/numbering.ts';
import { EXPECTED, MISUSES, SPACE_MISUSES } from '../i18n/en/cli.ts';
import { asOption, describeRefusal } from '../i18n/en/read-hints.ts';
import { MazewiseError } from './error.ts';

export interface Rule {
  readonly expected: string;
  readonly holds: (value: unknown) => boolean;
  readonly isRequired?: boolean;
}

export function oneOf(choices: readonly (string | number | boolean)[]): Rule {
  return {
    expected: EXPECTED.oneOf(choices.map(String)),
    holds: (value) => choices.some((choice) => choice === value),
  };
}

export function numberUpTo(most: number): Rule {
  return {
    expected: EXPECTED.number(most),
    holds: (value) => typeof value === 'number' && value >= 0 && value <= most,
  };
}

export function wholeUpTo(most: number): Rule {
  return {
    expected: EXPECTED.whole(most),
    holds: (value) => Number.isInteger(value) && numberUpTo(most).holds(value),
  };
}

export function check(name: string, value: unknown, { expected, holds }: Rule): void {
  if (!holds(value)) throw new MazewiseError(MISUSES.badValue(name, value, expected));
}

/** The options that were given, without those that are undefined. */
export function checkOptions<Options extends object>(
  options: Options,
  rules: Record<keyof Options, Rule>,
): Options {
  if (typeof options !== 'object' || options === null) {
    throw new MazewiseError(MISUSES.badValue('options', options, MISUSES.anObject));
  }
  const given = new Map(Object.entries(options).filter(([, value]) => value !== undefined));
  const unknown = [...given.keys()].find((name) => !Object.hasOwn(rules, name));
  if (unknown) throw new MazewiseError(MISUSES.unknownOption(unknown, Object.keys(rules)));
  for (const [name, rule] of Object.entries<Rule>(rules)) {
    if (given.has(name) || rule.isRequired) check(name, given.get(name), rule);
  }
  return Object.fromEntries(given) as Options;
}

/** Does something, putting any of the engine's refusals into words. */
export function explained<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof SpaceTooLarge)
      throw new MazewiseError(SPACE_MISUSES.tooLarge(error.of, error.limit));
    if (!(error instanceof InputError)) throw error;
    throw new MazewiseError(describeRefusal(error.fault, asOption), error.fault);
  }
}
