// A large reply would freeze the page while it was copied in, so it crosses in pieces.

type Path = readonly (string | number)[];

/** Items to add to the array at a path. */
export interface Piece {
  readonly path: Path;
  readonly items: readonly unknown[];
}

/** Cuts up JSON data, about so many values to a piece. */
export function* piecesOf(whole: unknown, most: number, path: Path = []): Generator<Piece> {
  if (!Array.isArray(whole)) {
    if (!isObject(whole)) return;
    for (const [key, part] of Object.entries(whole)) yield* piecesOf(part, most, [...path, key]);
    return;
  }
  let items: unknown[] = [];
  let room = most;
  for (const [i, item] of whole.entries()) {
    const size = sizeOf(item, most);
    const isTooLarge = size > most;
    items.push(isTooLarge ? emptied(item) : item);
    room -= size;
    if (room > 0) continue;
    yield { path, items };
    [items, room] = [[], most];
    if (isTooLarge) yield* piecesOf(item, most, [...path, i]);
  }
  if (items.length > 0) yield { path, items };
}

export function addPiece(whole: unknown[], { path, items }: Piece): void {
  const array = path.reduce<unknown[]>((outer, key) => Reflect.get(outer, key), whole);
  for (const item of items) array.push(item);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Stops counting once it is past the most. */
function sizeOf(value: unknown, most: number): number {
  if (!isObject(value)) return 1;
  let size = 1;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (size > most) break;
    size += sizeOf(part, most - size);
  }
  return size;
}

function emptied(value: unknown): unknown {
  if (Array.isArray(value)) return [];
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, emptied(part)]));
}
