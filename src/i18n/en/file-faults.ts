// What can be wrong with a file, and what was guessed or lost in reading and writing it.
import type { DocumentFaults, Flaw, Flaws } from '../../engine/document/faults.ts';
import type { Notice } from '../../engine/formats/reading.ts';
import type { Causes, Fault, Faults, TopicFaults } from '../../engine/input-error.ts';
import type { Loss } from '../../engine/maps/kind.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';
import { describeFault as describeRunFault, RUN_CAUSES } from './faults.ts';
import { describeNamedNotice, NAMED_CAUSES } from './named-formats.ts';
import { describePictureNotice, PICTURE_CAUSES } from './picture-faults.ts';
import { count } from './plural.ts';

const TYPES = {
  object: 'an object, in { }',
  list: 'a list, in [ ]',
  text: 'text, in double quotes',
  boolean: 'true or false',
  cell: 'a cell as two whole numbers, such as [3, 0]',
  order: 'N, E, S and W once each, such as "NESW"',
};

const CELLS = {
  doors: () => '., #, a key from a to f or a door from A to F',
  cost: (most: number) => `#, . or a cost up to ${num(most)}`,
  water: () => '. or ~',
  walls: () => 'one of L | _ . #',
  'hex-walls': () => 'a digit from 0 to 7, or #',
};

/** Each follows the name of the field. */
const FLAWS: { [Kind in keyof Flaws]: (flaw: Flaws[Kind]) => string } = {
  missing: () => 'is missing.',
  unknown: () => 'is not part of a set-up file. Is it misspelt?',
  'wrong-type': ({ expected }) => `should be ${TYPES[expected]}.`,
  'not-one-of': ({ choices }) =>
    `should be ${choices.length > 1 ? 'one of ' : ''}${choices.map((choice) => JSON.stringify(choice)).join(', ')}.`,
  'out-of-range': ({ least, most, isWhole }) =>
    `should be a ${isWhole ? 'whole ' : ''}number from ${num(least)} to the limit of ${num(most)}.`,
  'not-a-position': () => 'should be a whole number, 0 or more, or "end".',
  'wrong-count': ({ least, most }) =>
    least === most
      ? `should have ${count(most, 'item')}.`
      : `should have from ${least} to the limit of ${count(most, 'item')}.`,
  'too-long': ({ limit }) => `is longer than the limit of ${num(limit)} characters.`,
  'wrong-width': ({ length, width }) => `is ${length} wide, but the map is ${width} wide.`,
  'bad-cell': ({ text, x, expected, most }) =>
    `has ${quote(text)} at x = ${x}, where it should have ${CELLS[expected](most)}.`,
  'open-border': ({ x }) => `leaves a gap in the maze's outer wall at x = ${x}.`,
  'off-map': ({ x, y }) => `is the cell ${x},${y}, which is outside the map.`,
  blocked: ({ x, y }) => `is the cell ${x},${y}, which is a wall or outside the maze.`,
  'no-such-node': ({ name }) => `names ${quote(name)}, but there is no such node.`,
  repeated: () => 'repeats an earlier one.',
  'needs-maze': () => 'is a maze generator, but the map is not a maze.',
};

const DOCUMENT_CAUSES: Causes<DocumentFaults> = {
  'document-too-large': ({ limit }) =>
    `written out, this set-up is larger than the limit of ${limit / 2 ** 20} MB.`,
  'bad-json': ({ text }) =>
    `unexpected ${quote(text)} in the JSON. Look for a missing or extra comma, quote or bracket.`,
  'json-cut-short': () => 'the JSON stops before its end. Was the file cut short?',
  'not-for-programs': () =>
    'a program takes a grid or maze of squares, or a network, and this map is none of those. Open it in the playground.',
  'not-a-document': () => 'this is not a set-up file, which would have "format": "mazewise".',
  'newer-document': ({ version }) =>
    `this set-up is in version ${version} of the format, which needs a newer Mazewise.`,
  'not-a-link': () => 'this is not a shared or saved set-up, which would begin with "v1.".',
  'damaged-link': () =>
    'the link or save is cut short or damaged. Check that all of it was copied.',
  'bad-field': ({ path, flaw }) =>
    `the field ${quote(path)} ${(FLAWS[flaw.kind] as (flaw: Flaw) => string)(flaw)}`,
};

const CHARACTERS = {
  'text-grid': 'a text grid, which uses # . 1 to 9, S and G',
  drawing:
    'a maze drawing, which has lines for walls, and S and G, S and E, or A and B in its cells',
  'moving-ai': 'a Moving AI map, which uses . G S @ O T and W',
  pacman: 'a Pacman layout, which uses % P . and spaces, with o for capsules and G for ghosts',
};

const PARTS = {
  post: 'a post (o or +)',
  dashes: 'only dashes or only spaces between two posts',
  bar: 'a wall (|) or a space, in line with the posts',
};

const SHAPES = {
  grid: 'a grid, which has rows of one length, with a symbol or a number for each cell',
  edges: 'edges, which have two nodes and perhaps a cost in each row',
  adjacency: 'an adjacency matrix, which has as many rows of numbers as columns',
  neighbours: 'lists of neighbours, such as A: B C',
  doors: 'keys and doors, which are rows of . and # with S, G, keys a to f and doors A to F',
};

const STATEMENTS = {
  edge: 'two names and a cost, such as A B 3 or A -> B 3',
  node: 'a node such as node A 120 80 h=4, where the position and h are optional',
  start: 'one name after start',
  goal: 'one name after goal',
};

const CAUSES: Causes<Omit<Faults, keyof TopicFaults>> = {
  ...PICTURE_CAUSES,
  ...RUN_CAUSES,
  ...DOCUMENT_CAUSES,
  ...NAMED_CAUSES,
  'file-too-large': ({ limit }) => `the file is larger than the limit of ${limit / 2 ** 20} MB.`,
  'too-many-lines': ({ limit }) => `the file has more than the limit of ${num(limit)} lines.`,
  'empty-file': () => 'the file is empty, or holds only comments.',
  'not-text': () => 'the file is binary, not text. Save it as plain text in UTF-8.',
  'unknown-encoding': ({ label }) =>
    `there is no encoding called ${quote(label)}. Try utf-8, gb18030, big5, shift_jis or windows-1251.`,
  'wrong-encoding': ({ label }) => `the file is not in the encoding ${quote(label)}.`,
  'unknown-format': () =>
    'this is not a text grid, a matrix, an edge list, a maze drawing or any other kind of map that can be read.',
  'does-not-fit': ({ shape }) => `this cannot be read as ${SHAPES[shape]}.`,
  'wrong-size-line': ({ text, width, height }) =>
    `this line gives the size as ${quote(text)}, but the map is ${width} wide and has ${count(height, 'row')}.`,
  'not-square': ({ width, height }) =>
    `an adjacency matrix is square, but this has ${count(height, 'row')} and ${count(width, 'column')}.`,
  'bad-edge-row': () => 'expected two nodes, and a cost if the other edges have one.',
  'bad-neighbours': () =>
    'expected a node and its neighbours, such as A: B C, or A: B 3, C 1 with a cost for each.',
  'literal-too-large': () => 'this holds more values than the largest map that can be read.',
  'bad-number': ({ text }) => `expected a number, such as 3 or 2.5, but found ${quote(text)}.`,
  'ambiguous-number': ({ text }) =>
    `the comma in ${quote(text)} could be read two ways. Write ${text.replace(/[,，]/, '')} or ${text.replace(/[,，]/, '.')}.`,
  'ambiguous-point': ({ text }) =>
    `in a file with semicolons or decimal commas, the point in ${quote(text)} could be read two ways. Write ${text.replace('.', '')} or ${text}0.`,
  'two-starts': ({ firstLine }) =>
    `a second start. A map has only one, and the first is on line ${firstLine}.`,
  'no-open-cell': () => 'the map has no open cell, so there is nowhere to start.',
  'no-meaning': ({ symbol, x, y }) =>
    `the cell ${x},${y} holds ${quote(symbol)}, and nothing says what that means.`,
  'second-start': ({ x, y }) => `the cell ${x},${y} would be a second start. A map has only one.`,

  'unknown-character': ({ character, format }) =>
    `unexpected character ${quote(character)} in ${CHARACTERS[format]}.`,
  'ragged-row': ({ length, expected }) =>
    `this row is ${length} wide, but the map is ${expected} wide.`,
  misdrawn: ({ character, expected }) =>
    `expected ${PARTS[expected]}, but found ${quote(character)}.`,
  'open-border': () => 'the outer wall has a gap. Close it, or check whether lines are missing.',
  'unfinished-drawing': () => 'the drawing ends before its bottom wall. Was the file cut short?',
  'marker-on-missing-cell': () => 'a cell marked # is outside the maze, so it cannot hold S or G.',

  'bad-cell': ({ text, x, y }) =>
    `the cell ${x},${y} ${text ? `holds ${quote(text)}` : 'is empty'}. A matrix has a number, #, S or G in every cell.`,
  'negative-cell': ({ text, x, y }) =>
    `the cell ${x},${y} has the negative cost ${quote(text)}. A cost is more than 0, and a wall is 0 or #.`,
  'all-walls': ({ wall }) =>
    `every cell is ${wall}, and ${wall} was read as a wall, so there is nowhere to start.`,
  'bad-array': ({ text }) =>
    `unexpected ${quote(text)}. Code is not run, so write the map out, as in [[0, 1], [0, 0]] or {'A': {'B': 3}}.`,
  'unfinished-array': () =>
    'the array or dict ends before its closing bracket. Was the file cut short?',

  'no-header': () =>
    'this table is not a matrix of numbers, and has no header such as from,to,cost to make it an edge list.',
  'no-edges': () => 'no edges follow the header.',
  'rival-columns': ({ headings: [first, second] }) =>
    `the columns ${quote(first)} and ${quote(second)} mean the same here. Rename or delete the one to ignore.`,
  'too-many-fields': ({ fields, columns }) =>
    `this row has ${fields} fields, but the header has ${columns}. A name or number with the separator in it goes in quotes.`,
  'empty-field': ({ heading }) => `this row has nothing in the column ${quote(heading)}.`,
  'bad-direction': ({ text }) =>
    `expected yes or no for whether the edge is directed, but found ${quote(text)}.`,

  'bad-header': ({ expected }) => `expected the header line "${expected}".`,
  'wrong-row-count': ({ rows, height }) =>
    `the header says height ${height}, but the map has ${count(rows, 'row')}.${rows < height ? ' Was the file cut short?' : ''}`,
  'scenarios-not-map': () => 'this is a list of scenarios. Open the .map file that goes with it.',
  'no-scenarios': () => 'no scenarios follow the header.',
  'bad-scenario': () =>
    'expected nine fields: bucket, map, width, height, start x and y, goal x and y, and a cost of 0 or more.',
  'scenario-off-map': ({ x, y, width, height }) =>
    `the cell ${x},${y} is outside the ${width}×${height} map.`,
  'scenario-for-other-map': ({ width, height, mapWidth, mapHeight }) =>
    `this scenario is for a ${width}×${height} map, but the map is ${mapWidth}×${mapHeight}.`,

  'bad-statement': ({ expected }) =>
    `expected ${STATEMENTS[expected]}. A name with spaces goes in quotes.`,
  'unclosed-quote': () => 'this quotation mark is never closed.',
  'empty-name': () => 'a node needs a name, and this one is empty.',
  'stray-separator': ({ character }) =>
    `this name ends in ${quote(character)}. Separate names with spaces only, or put the name in quotes.`,
  'unknown-node': ({ name }) => `there is no node called ${quote(name)}.`,
  'node-described-twice': ({ name, firstLine }) =>
    `the node ${quote(name)} is already described on line ${firstLine}.`,
  'number-too-large': ({ text, limit }) =>
    `the number ${quote(text)} is beyond the limit of ±${num(limit)}.`,
  'negative-estimate': ({ name }) =>
    `the h of ${quote(name)} is negative. An estimate is 0 or more.`,
  'too-many-nodes': ({ limit }) => `the network has more than the limit of ${num(limit)} nodes.`,
  'too-many-cells': ({ cells, limit }) =>
    `the map has ${num(cells)} open cells, and each would be a node, but a network has a limit of ${num(limit)}. Use a smaller map, or save this one as text.`,
  'too-many-states': ({ limit }) =>
    `each state would be a node, and there are more than a network’s limit of ${num(limit)}. Save this map as text.`,
  'too-many-edges': ({ limit }) => `the network has more than the limit of ${num(limit)} edges.`,
};

export const describeFault = (fault: Fault): string => describeRunFault(fault, CAUSES);

export function describeNotice(notice: Notice, nameOf: (node: number) => string): string {
  switch (notice.code) {
    case 'rival-costs':
    case 'edges-without-costs':
    case 'first-graph-only':
    case 'doors':
    case 'contest-ends':
      return describeNamedNotice(notice, nameOf);
    case 'chose-start':
      return `The map has no start, so ${nameOf(notice.node)} was chosen.`;
    case 'picture':
    case 'tiled':
      return describePictureNotice(notice);
    case 'chose-goal':
      return `The map has no goal, so ${nameOf(notice.node)} was chosen.`;
    case 'negative-edge':
      return `The edge from ${nameOf(notice.from)} to ${nameOf(notice.to)} has a negative cost, so the guarantees are off: a path found may not be the cheapest.`;
    case 'skipped-title':
      return `Line ${notice.line} was taken for a title and skipped.`;
    case 'guessed-encoding':
      return 'The file is not Unicode, so it was read as Windows-1252. If names look wrong, choose its encoding, or save it as UTF-8.';
    case 'binary-matrix':
      return `The matrix has only 0s and 1s, so ${notice.wall} was read as a wall and ${1 - notice.wall} as open ground.`;
    case 'cost-matrix':
      return 'Each number was read as the cost of entering its cell, and 0 as a wall.';
    case 'numbered-row':
      return `Line ${notice.line} was read as cells. If it only numbers the columns, delete it.`;
    case 'matrix-or-edges':
      return notice.chosen === 'matrix'
        ? 'The rows were read as a matrix of costs. If they are edges, put a header such as from,to,cost above them.'
        : 'The rows were read as edges: two names and a cost. If they are a matrix, separate the cells with commas.';
    case 'assumed-direction':
      return `Nothing says which way the edges run, so they were read as ${notice.oneWay ? 'one' : 'two'}-way.`;
    case 'assumed-wall':
      return `The character ${quote(notice.symbol)} was read as a wall.`;
    case 'short-row':
      return `Line ${notice.line} is shorter than the map is wide. Short rows were filled with open ground.`;
    case 'joined-rows':
      return `The rows from line ${notice.line} on were joined to those above the gap. If they are another map, open it by itself.`;
    case 'tile-numbers':
      return 'The numbers were read as Tiled exports them: -1 is open ground, and any tile is a wall.';
    case 'skipped-index':
      return 'The first row and column only number the others, so they were skipped.';
    case 'skipped-words':
      return `Left out ${count(notice.count, 'item')} with more than letters and digits, or too long for a word, such as ${quote(notice.first)}.`;
    case 'counts-line':
      return `Line ${notice.line} was read as a count of what follows, and not as an edge.`;
    case 'h-lines':
      return notice.areEstimates
        ? 'The lines that begin with h were read as estimates. If h is a node, put it in quotes.'
        : 'The lines that begin with h were read as edges of a node named h. If they are estimates, write them as h(A) = 2.';
    case 'chose-literal':
      return `The map was taken from line ${notice.line}. The code around it was not run.`;
    case 'several-dots':
      return `Each of the ${num(notice.dots)} dots is a goal, and a search ends at any one of them.`;
    case 'no-cost-column':
      return 'No column is headed cost, weight or distance, so every edge costs 1.';
    case 'ignored-column':
      return `The column ${quote(notice.heading)} was ignored.`;
  }
}

export function describeLoss(loss: Loss): string {
  switch (loss.code) {
    case 'water':
      return 'The text cannot hold water, which becomes ordinary ground.';
    case 'cost-under-marker':
      return 'The text cannot hold the cost under a start or goal, which becomes 1.';
    case 'kind-of-map':
      return 'The text does not show what kind of map it is, so that must be chosen when it is opened.';
    case 'hexagons':
      return 'The text does not show that the cells are hexagons, so choose Hexagons for its moves when it is opened.';
    case 'other-starts':
      return 'The text holds one start, so the others are left out.';
    case 'other-goals':
      return 'The text holds one goal, so the others are left out.';
    case 'start-is-goal':
      return 'The text cannot hold a start and a goal on one cell, so that goal is left out.';
    case 'no-goal':
      return 'The map has no goal, so one will be chosen when the text is opened.';
    case 'cells-as-nodes':
      return 'Each open cell becomes a node, named by its x and y.';
    case 'start-and-goals':
      return 'The text cannot hold the start and goals.';
    case 'positions':
      return 'The text cannot hold the nodes’ positions.';
    case 'estimates':
      return 'The text cannot hold the nodes’ estimates (h).';
    case 'parallel-edges':
      return 'Of several edges from one node to another, only the cheapest is kept.';
    case 'zero-costs':
      return 'In a matrix 0 means no edge, so edges that cost 0 are left out.';
    case 'neighbour-order':
      return 'Neighbours will be tried in the order of the columns.';
    case 'renamed':
      return `The text cannot hold the name ${quote(loss.name)}, which becomes ${quote(loss.written)}.`;
    case 'too-large-to-open':
      return `The text is larger than the limit of ${loss.limit / 2 ** 20} MB, so it cannot be opened here again.`;
  }
}
