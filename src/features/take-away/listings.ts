// The files in content/code, which lessons show and tests run.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { oneOf } from '../../authoring/checks.ts';
import type { MapProps } from '../../authoring/props.ts';
import type { Aim } from '../../engine/program/program.ts';

const CODE_FOLDER = 'content/code';

/** The files that are searches, which /code/ can step: what each finds, and a map that shows it. */
export const SEARCHES: Partial<Record<string, { aim: Aim; map: MapProps }>> = {
  dfs: { aim: 'any', map: { map: 'small-room' } },
  bfs: { aim: 'moves', map: { map: 'small-room' } },
  dijkstra: { aim: 'cost', map: { map: 'marsh' } },
  'a-star': { aim: 'cost', map: { map: 'marsh' } },
};

interface Listing {
  readonly language: 'python' | 'typescript' | 'csharp';
  readonly file: string;
  readonly code: string;
}

export function listingsOf(algorithm: string): Listing[] {
  const known = readdirSync(CODE_FOLDER)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.replace(/\.ts$/, ''));
  oneOf('algorithm', algorithm, known);
  const csharp = `${algorithm.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase())}.cs`;
  return [
    // Python cannot import a module with a hyphen in its name.
    read('python', `${algorithm.replaceAll('-', '_')}.py`),
    read('typescript', `${algorithm}.ts`),
    ...(existsSync(`${CODE_FOLDER}/${csharp}`) ? [read('csharp', csharp)] : []),
  ];
}

function read(language: Listing['language'], file: string): Listing {
  return { language, file, code: readFileSync(`${CODE_FOLDER}/${file}`, 'utf8') };
}
