// The lessons' take-away A*, with the reader's map, as one file that runs as it is.
import aStarCSharp from '../../../content/code/AStar.cs?raw';
import smoothCSharp from '../../../content/code/Smooth.cs?raw';
import tilesCSharp from '../../../content/code/TileMap.cs?raw';
import aStarTypeScript from '../../../content/code/a-star.ts?raw';
import aStarPython from '../../../content/code/a_star.py?raw';
import smoothPython from '../../../content/code/smooth.py?raw';
import smoothTypeScript from '../../../content/code/smooth.ts?raw';
import tilesTypeScript from '../../../content/code/tile-map.ts?raw';
import tilesPython from '../../../content/code/tile_map.py?raw';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import { positionOf } from '../../engine/maps/map.ts';

interface Route {
  readonly map: Grid;
  readonly start: number;
  readonly goal: number;
  readonly hasDiagonals: boolean;
  /** Prints the cells that smoothing keeps, in place of the path and its cost. */
  readonly isSmooth?: boolean;
}

export const PROGRAMS = {
  python: { file: 'find_path.py', write: python },
  typescript: { file: 'find-path.ts', write: typescript },
  csharp: { file: 'FindPath.cs', write: csharp },
};

function python({ map, start, goal, hasDiagonals, isSmooth }: Route): string {
  const [from, to] = [start, goal].map((node) => positionOf(map, node));
  const imports = /^from .*\n/gm;
  const code = withLf(`${aStarPython}${tilesPython}${isSmooth ? `\n\n${smoothPython}` : ''}`);
  return `${code.match(imports)?.join('')}${code.replace(imports, '')}

TILES = [
${rowsOf(map, '    ')}
]
start, goal = (${from.x}, ${from.y}), (${to.x}, ${to.y})
edges, h = tile_map(TILES, goal, diagonals=${hasDiagonals ? 'True' : 'False'})
found = a_star(start, goal, edges, h)
print(found${isSmooth ? ' and smooth(found[0], TILES)' : ''})
`;
}

function typescript({ map, start, goal, hasDiagonals, isSmooth }: Route): string {
  const [from, to] = [start, goal].map((node) => positionOf(map, node));
  return `${withLf(aStarTypeScript)}
${withLf(tilesTypeScript)}${isSmooth ? `\n${withLf(smoothTypeScript)}` : ''}
const TILES = [
${rowsOf(map, '  ')}
];
const width = TILES[0].length;
const [start, goal] = [${from.y} * width + ${from.x}, ${to.y} * width + ${to.x}];
const { edges, h } = tileMap(TILES, goal, ${hasDiagonals});
const found = aStar(start, goal, edges, h);
console.log(JSON.stringify(found${isSmooth ? ' && smooth(found.path, TILES)' : ''}));
`;
}

function csharp({ map, start, goal, hasDiagonals, isSmooth }: Route): string {
  const [from, to] = [start, goal].map((node) => positionOf(map, node));
  const helpers = withLf(`${tilesCSharp}${isSmooth ? smoothCSharp : ''}`);
  const answer = isSmooth
    ? 'string.Join(" ", Smooth.Path(path, Tiles))'
    : 'string.Join(" ", path) + " costs " + cost';
  return `${withLf(aStarCSharp)}${helpers.replace(/^using .*\n/gm, '')}
public static class Program
{
    static readonly double[,] Tiles =
    {
${rowsOf(map, '        ', '{}')}
    };

    public static void Main()
    {
        var map = new TileMap(Tiles, diagonals: ${hasDiagonals});
        int start = map.NodeAt(${from.x}, ${from.y}), goal = map.NodeAt(${to.x}, ${to.y});
        List<int> path = AStar.FindPath<int>(
            start, goal, map.Edges, node => map.Estimate(node, goal), out double cost);
        Console.WriteLine(path == null ? "null" : ${answer});
    }
}
`;
}

/** An editor on Windows may have saved a listing with CRLF. */
function withLf(code: string): string {
  return code.replaceAll('\r\n', '\n');
}

function rowsOf({ width, height, costs }: Grid, indent: string, [open, close] = '[]'): string {
  const row = (y: number): string => costs.subarray(y * width, (y + 1) * width).join(', ');
  return Array.from({ length: height }, (_, y) => `${indent}${open}${row(y)}${close},`).join('\n');
}
