// Each course's conventions, as settings. docs/search.md gives the sources.
import { DEFAULT_SETTINGS, type RuleName, type SearchSettings } from './settings.ts';

interface Rules {
  readonly settings: Partial<SearchSettings>;
  /** Where the course writes one algorithm differently from the rest, by that algorithm's name. */
  readonly except?: Partial<Record<string, Partial<SearchSettings>>>;
}

const BY_NAME = { ties: 'alphabetical', order: 'alphabetical' } as const;

const RULES: Record<RuleName, Rules> = {
  cs188: { settings: { ...BY_NAME, repeats: 'skip' } },
  aima: { settings: BY_NAME, except: { bfs: { goalTest: 'arrival' } } },
  clrs: { settings: BY_NAME },
  interview: {
    settings: { ties: 'fifo', cutCorners: true, diagonalCost: 1 },
    except: { dijkstra: { repeats: 'skip' } },
  },
};

/** Every setting on which courses differ, as one course has it. With no name, as Mazewise has it. */
export function settingsUnder(
  name: RuleName | undefined,
  algorithm: string,
): Partial<SearchSettings> {
  const { order, ties, reopen, repeats, goalTest, cutCorners, diagonalCost } = DEFAULT_SETTINGS;
  const own = { order, ties, reopen, repeats, goalTest, cutCorners, diagonalCost };
  if (!name) return { ...own, rules: undefined };
  return { ...own, ...RULES[name].settings, ...RULES[name].except?.[algorithm], rules: name };
}

/** The defaults, then the rules that the choices name, then the choices themselves. */
export function settingsFrom(choices: Partial<SearchSettings>, algorithm: string): SearchSettings {
  const preset = choices.rules && settingsUnder(choices.rules, algorithm);
  return { ...DEFAULT_SETTINGS, ...preset, ...choices };
}

/** Whether settings are still just as their rules make them. */
export function follows(settings: SearchSettings, algorithm: string): boolean {
  return Object.entries(settingsUnder(settings.rules, algorithm)).every(
    ([name, value]) => settings[name as keyof SearchSettings] === value,
  );
}

/** One algorithm's settings for another. What a course has for only one of them does not carry over. */
export function handedOn(settings: SearchSettings, from: string, to: string): SearchSettings {
  const [old, next] = [from, to].map((algorithm) => settingsUnder(settings.rules, algorithm));
  const names = Object.keys(old) as (keyof SearchSettings)[];
  const untouched = names.filter(
    (name) => settings[name] === old[name] && old[name] !== next[name],
  );
  return { ...settings, ...Object.fromEntries(untouched.map((name) => [name, next[name]])) };
}
