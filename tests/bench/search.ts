import { BESIDE, printBeside } from './support/builds.ts';
import { CONTENDERS } from './support/contenders.ts';
import { source } from './support/maps.ts';
import { figure, geometricMean, inOwnProcess, median, printTable } from './support/measure.ts';

const times = Object.keys(CONTENDERS).map((who) => [who, inOwnProcess('one-contender', who)]);
const rows = Object.keys(times[0][1]).map((map) => ({
  map,
  ...Object.fromEntries(times.map(([who, byMap]) => [who, byMap[map]])),
}));
printTable(`A* on ${source}, ms a query, every path verified`, rows);

const lead = (ours, peer) =>
  geometricMean(rows.map((row) => Math.min(row[peer], row['ngraph.path']) / row[ours]));
for (const ours of ['unrecorded', 'recording']) {
  console.log(`A* ${ours}, against the faster peer: ${figure(lead(ours, 'pathfinding'))}×`);
  console.log(
    `       with the peer's clone settled: ${figure(lead(ours, 'pathfinding, settled'))}×`,
  );
}
console.log(`       A bare loop, for scale: ${figure(lead('bare loop', 'pathfinding'))}×`);

// In turn and several times, since V8 compiles the same code better in some processes than in others.
for (const who of BESIDE ? ['unrecorded', 'recording'] : []) {
  const scripts = ['one-contender', 'other-contender'];
  const rounds = Array.from({ length: 5 }, () =>
    scripts.map((script) => geometricMean(Object.values(inOwnProcess(script, who)))),
  );
  const medians = scripts.map((_, i) => median(rounds.map((round) => round[i])));
  printBeside(`A* ${who}, mean of the maps`, medians, 1.15);
}
