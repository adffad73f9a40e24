// Which topics some data needs. docs/extending.md says what a topic is.

/** The fields, each with its values, that show a topic to be in use: `{ kind: ['doors'] }`. */
type Signs = Readonly<Record<string, readonly (string | number | boolean)[]>>;

/** The topics that have been loaded, by the name of their folder. */
export const TOPICS: Record<string, Signs> = {};

/** The topics whose signs stand anywhere in some plain data, such as a figure's props or a task. */
export function topicsIn(data: unknown): string[] {
  const signs = Object.entries(TOPICS);
  const found = new Set<string>();
  const visit = (value: unknown, field: string): void => {
    if (Array.isArray(value)) {
      // No list of choices is long, and a map's own lists can be very long.
      if (value.length <= 100) for (const item of value) visit(item, field);
    } else if (typeof value !== 'object' || value === null) {
      for (const [name, sign] of signs)
        if (sign[field]?.includes?.(value as string)) found.add(name);
    } else if (!ArrayBuffer.isView(value)) {
      for (const [key, part] of Object.entries(value)) visit(part, key);
    }
  };
  visit(data, '');
  return [...found];
}

/** Each looks at a text that is about to be read, and fetches any rare data that it calls for. */
export const READ_AHEAD: ((text: string) => unknown)[] = [];

export async function readAhead(text: string): Promise<void> {
  await Promise.all(READ_AHEAD.map((fetchFor) => fetchFor(text)));
}
