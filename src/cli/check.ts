import { SEARCHES } from '../engine/catalogue.ts';
import { readMap } from '../engine/formats/read-map.ts';
import {
  matchesScenario,
  namesMap,
  readScenarios,
  scenarioProblem,
} from '../engine/formats/scenarios.ts';
import { aStar } from '../engine/search/a-star.ts';
import { solve } from '../engine/search/solve.ts';
import { HELP, inFile, REFUSALS, REPORTS } from '../i18n/en/cli.ts';
import { type Command, Refusal } from './command.ts';
import { readWith } from './files.ts';
import { print, printJson, warn } from './terminal.ts';
import { chosenAlgorithm } from './values.ts';

const MISMATCH = 1;

export const check: Command = {
  help: HELP.check(SEARCHES.filter(({ isAnyAngle }) => !isAnyAngle)),
  files: ['MAP', 'SCEN'],
  options: { algorithm: 'string', json: 'boolean' },

  async run({ files: [mapFile, scenarioFile], values, switches }) {
    const search = chosenAlgorithm(values.algorithm ?? aStar.name, SEARCHES);
    if (search.isAnyAngle) throw new Refusal(REFUSALS.notByMoves(search.name));
    const { map } = (await readWith(mapFile, readMap)).problem;
    if (map.kind !== 'grid') throw new Refusal(inFile(mapFile, REFUSALS.needsGrid));
    const rows = await readWith(scenarioFile, (bytes) =>
      readScenarios(bytes).map((scenario) => ({
        scenario,
        problem: scenarioProblem(map, scenario),
      })),
    );

    const stray = rows.find(({ scenario }) => mapFile !== '-' && !namesMap(scenario, mapFile));
    if (stray) warn(inFile(scenarioFile, REPORTS.otherMap(stray.scenario, mapFile)));

    const counts = { rows: rows.length, matched: 0, skipped: 0 };
    for (const { scenario, problem } of rows) {
      if (!problem) {
        counts.skipped++;
        warn(inFile(scenarioFile, REPORTS.skippedRow(scenario)));
        continue;
      }
      const { cost } = solve(search, problem, { moves: 8 });
      if (matchesScenario(scenario, cost)) counts.matched++;
      else {
        process.exitCode = MISMATCH;
        warn(inFile(scenarioFile, REPORTS.mismatch(scenario, cost)));
      }
    }
    return switches.has('json') ? printJson(counts) : print(REPORTS.checked(counts));
  },
};
