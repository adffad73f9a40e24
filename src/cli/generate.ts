import { GENERATORS } from '../engine/catalogue.ts';
import { DEFAULT_MAZE } from '../engine/document/setup.ts';
import { textOf } from '../engine/formats/write-map.ts';
import { mazeProblem } from '../engine/generate/recipe.ts';
import { LIMITS } from '../engine/limits.ts';
import { EXPECTED, HELP, REFUSALS } from '../i18n/en/cli.ts';
import { type Command, Refusal } from './command.ts';
import { print } from './terminal.ts';
import { badValue, chosenAlgorithm, numberUpTo, oneOf, wholeUpTo } from './values.ts';

export const generate: Command = {
  help: HELP.generate(GENERATORS),
  files: [],
  options: {
    size: 'string',
    algorithm: 'string',
    seed: 'string',
    loops: 'string',
    moves: 'string',
  },

  run({ values: { size, algorithm, seed, loops, moves } }) {
    if (size === undefined) throw new Refusal(REFUSALS.missingSize);
    const sides = /^(\d+)[x×](\d+)$/i.exec(size);
    if (!sides) throw badValue('size', size, EXPECTED.size);
    const problem = mazeProblem(chosenAlgorithm(algorithm ?? DEFAULT_MAZE.generator, GENERATORS), {
      width: Number(sides[1]),
      height: Number(sides[2]),
      seed: seed === undefined ? DEFAULT_MAZE.seed : wholeUpTo('seed', seed, LIMITS.seed),
      loops: loops === undefined ? DEFAULT_MAZE.loops : numberUpTo('loops', loops, 1),
      moves: moves === undefined ? 4 : oneOf('moves', moves, [4, 6] as const),
    });
    return print(textOf(problem.map).write(problem).text.trimEnd());
  },
};
