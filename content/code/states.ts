/** Returns the states along a shortest path, or null. */
export function fewestMoves<State>(
  starts: State[],
  isGoal: (state: State) => boolean,
  moves: (state: State) => State[],
): State[] | null {
  // A Map tells equal objects apart, so name each state by its text.
  const name = (state: State): string => JSON.stringify(state);
  const cameFrom = new Map<string, State | undefined>();
  for (const start of starts) cameFrom.set(name(start), undefined);
  const frontier = [...starts];
  for (const state of frontier) {
    if (isGoal(state)) {
      const path: State[] = [];
      let at: State | undefined = state;
      for (; at !== undefined; at = cameFrom.get(name(at))) path.push(at);
      return path.reverse();
    }
    for (const next of moves(state)) {
      if (cameFrom.has(name(next))) continue;
      cameFrom.set(name(next), state);
      frontier.push(next);
    }
  }
  return null;
}

// A state is a cell and a set of keys.
type Walker = [x: number, y: number, keys: string];

/** Solves keys and doors, such as ['a.S.A.G']. */
export function escape(rows: string[]): Walker[] | null {
  const enter = (x: number, y: number, keys: string): Walker[] => {
    const symbol = rows[y]?.[x] ?? '#';
    const isHeld = keys.includes(symbol.toLowerCase());
    if (isHeld || '.SG'.includes(symbol)) return [[x, y, keys]];
    if (!'abcdef'.includes(symbol)) return [];
    // Sorted, so that one set of keys has one name.
    return [[x, y, [...keys, symbol].sort().join('')]];
  };
  const starts = rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) =>
      symbol === 'S' ? enter(x, y, '') : [],
    ),
  );
  return fewestMoves(
    starts,
    ([x, y]) => rows[y][x] === 'G',
    ([x, y, keys]) => [
      ...enter(x, y - 1, keys),
      ...enter(x + 1, y, keys),
      ...enter(x, y + 1, keys),
      ...enter(x - 1, y, keys),
    ],
  );
}
