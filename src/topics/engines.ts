// The topics' engines, each fetched when it is asked for.
const ENGINES = import.meta.glob('./*/engine.ts');

export const TOPIC_NAMES: readonly string[] = Object.keys(ENGINES).map(
  (file) => file.split('/')[1],
);

export function loadEngines(names: readonly string[]): Promise<unknown> {
  return Promise.all(names.map((name) => ENGINES[`./${name}/engine.ts`]()));
}
