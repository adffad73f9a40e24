import * as fc from 'fast-check';
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { Replay } from '../../../../src/engine/program/replay.ts';
import { isHolder, pairsOf, type Value } from '../../../../src/engine/program/values.ts';
import { run } from './support/python-programs.ts';
import oracle from './support/snapshots.py?raw';

const START = `
import bisect, heapq, operator, random
from collections import Counter, OrderedDict, defaultdict, deque
from functools import partial, reduce
from queue import PriorityQueue

class Node:
    def __init__(self, g): self.g, self.path = g, []
    def __eq__(self, other): return True
    def __hash__(self): return 1
    def extend(self, n): self.path.append(n)
class Slotted:
    __slots__ = ("g", "path")
    def __init__(self): self.g, self.path = 0, []
def grow(items, n):
    items.append(n)
    return n
def growing(items):
    yield grow(items, 1)
    yield grow(items, 2)

def f():
    random.seed(1)
    a = list(range(SIZE)); d = dict.fromkeys(a, 0); s = set(a); q = deque(a, 50)
    rows = [[0], [0], a]; alias = rows[0]; boxed = (alias, {"in": rows[1]})
    lists = defaultdict(list); counts = Counter(); ordered = OrderedDict(d); pq = PriorityQueue()
    node = Node(0); nodes = [node] * (SIZE + 1); bag = {node}; slotted = Slotted(); fields = vars(node)
    add = s.add; push = partial(heapq.heappush, a); x = 0
`;

/** Each `#` becomes a number. */
const LINES = `
a.append(#)
a.insert(#, #)
a[#:#] = [#, #]
del a[#:#]
a and a.pop(0)
a.sort(key=lambda n: -n)
a += [#]
list.reverse(a)
heapq.heappush(a, #)
a and heapq.heappop(a)
push(#)
bisect.insort(a=a, x=#)
random.shuffle(rows[2])
d[#] = #
d[#] = False
d.pop(#, None)
d[#] = d.pop(#, 0)
d.update({#: #, #: #})
d |= {#: #}
d.setdefault(#, #)
s.add(#)
s.discard(#)
s ^= {#, #, #}
s.update(range(#, 3 * #))
add(#)
list(map(s.discard, [#, #]))
any(add(n) for n in (#, #))
q.append(#)
q.rotate(#)
q and q.popleft()
alias.append(#)
rows[0][0] += #
rows[1] += [#]
rows[0], rows[1] = rows[1], rows[0]
boxed[1]["in"].append(#)
[row.append(#) for row in rows]
reduce(operator.iadd, [[#]], alias)
lists[#]
lists[#].append(#)
counts[#] += 1
counts.update([#, #])
ordered and ordered.move_to_end(next(iter(ordered)))
pq.put((#, #))
pq.empty() or pq.get()
pq.queue.clear()
node.g += #
node.path += [#]
node.extend(#)
setattr(node, "h", #)
fields["g"] = #
nodes[# % len(nodes)] = Node(#)
nodes[-1].path.append(#)
bag.clear(); bag.add(Node(#))
slotted.g = #
slotted.path += [#]
rows[0][grow(a, 0)] = #
alias.extend(growing(q))
exec("alias.append(#)")
x = [#]
x = len
x = 0; del x
y = (z := #)
`
  .trim()
  .split('\n');

function copyOf(value: Value): unknown {
  if (!isHolder(value)) return value;
  const items = value.items.map(copyOf);
  if (value.kind === 'set') return ['set', ...items.map((item) => JSON.stringify(item)).sort()];
  return [value.kind, ...items];
}

test('a trace of Python misses no change that a deep copy sees', { tags: ['slow'] }, async () => {
  const python = await loadPyodide();
  const snapshots = python.runPython(`${oracle}\nsnapshots`);
  const programs = fc
    .tuple(
      fc.constantFrom(0, 5, 30, 60),
      fc.shuffledSubarray([...LINES, ...LINES], { minLength: 2 * LINES.length }),
      fc.array(fc.nat(70), { minLength: 97, maxLength: 97 }),
    )
    .map(([size, lines, numbers]) => {
      let used = 0;
      const body = lines.map((line) => `    ${line}`).join('\n');
      return `SIZE = ${size}${START}${body.replaceAll('#', () => `${numbers[used++ % numbers.length]}`)}`;
    });

  const property = fc.asyncProperty(programs, async (source) => {
    const report = await run(source);
    expect(report.failure).toBeUndefined();
    const replay = new Replay(report);
    const seen = [];
    for (let step = 1; step <= replay.lastStep; step++) {
      const { line, frames } = replay.stateAt(step);
      if (frames.length > 2) continue;
      const variables = pairsOf(frames[1]).map(([name, value]) => [name, copyOf(value)]);
      seen.push([line, Object.fromEntries(variables)]);
    }
    const expected = JSON.parse(snapshots(source));
    seen.forEach((state, i) =>
      expect(state, source.split('\n')[expected[i][0] - 1]).toEqual(expected[i]),
    );
    expect(seen).toHaveLength(expected.length);
  });
  await fc.assert(property, { numRuns: 12, seed: 1, endOnFailure: true });
});
