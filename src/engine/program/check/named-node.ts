// The forms in which a program's result may name a node.
import { cellAt } from '../../maps/cells.ts';
import { type AnyMap, findNode, hasCells } from '../../maps/map.ts';
import { type Holder, isHolder, pairsOf, type Value } from '../values.ts';

const PLACE_FIELD = /^_?(pos|position|node|state|cell|coords?|loc|location|point|name|id|vertex)$/i;
const CELL_TEXT = /^[([]?\s*(-?\d+)\s*[,:;|_ -]\s*(-?\d+)\s*[)\]]?$/;

export function isSequence({ kind }: Holder): boolean {
  return kind === 'list' || kind === 'tuple' || kind === 'deque';
}

/** The node that a value stands for, or NO_NODE for a cell beyond the edge. */
export function nodeNamedBy(value: Value, map: AnyMap, isXRow = false): number | undefined {
  if (!isHolder(value) || isSequence(value)) return plainNode(value, map);
  const fields = pairsOf(value);
  const field = (form: RegExp): Value =>
    fields.find(([name]) => typeof name === 'string' && form.test(name))?.[1] ?? null;
  const [x, y] = [field(/^x$/), field(/^y$/)];
  return (
    plainNode(field(PLACE_FIELD), map) ??
    cellOf(field(/^(row|r|i)$/), field(/^(col|column|c|j)$/), map) ??
    (isXRow ? cellOf(x, y, map) : cellOf(y, x, map))
  );
}

function plainNode(value: Value, map: AnyMap): number | undefined {
  if (isHolder(value)) {
    const isPair = isSequence(value) && value.items.length === 2;
    return isPair ? cellOf(value.items[0], value.items[1], map) : undefined;
  }
  if (typeof value !== 'string') return undefined;
  if (hasCells(map)) {
    const match = CELL_TEXT.exec(value);
    return match ? cellOf(Number(match[1]), Number(match[2]), map) : undefined;
  }
  const node = findNode(map, value);
  return typeof node === 'number' ? node : undefined;
}

export function cellOf(row: Value, column: Value, map: AnyMap): number | undefined {
  return hasCells(map) && Number.isInteger(row) && Number.isInteger(column)
    ? cellAt(map, Number(column), Number(row))
    : undefined;
}
