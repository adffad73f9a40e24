using System;
using System.Collections.Generic;

// Gives edges and h for AStar. A node is y * width + x.
public sealed class TileMap
{
    // N, E, S, W, then the diagonals.
    static readonly int[] DX = { 0, 1, 0, -1, 1, 1, -1, -1 };
    static readonly int[] DY = { -1, 0, 1, 0, -1, 1, 1, -1 };

    readonly double[,] tiles;
    readonly int width, height;
    readonly bool diagonals;
    readonly double cheapest = double.PositiveInfinity;

    // tiles[y, x] is the cost of entering a tile, or 0 for a wall.
    public TileMap(double[,] tiles, bool diagonals)
    {
        this.tiles = tiles;
        this.diagonals = diagonals;
        width = tiles.GetLength(1);
        height = tiles.GetLength(0);
        foreach (double cost in tiles)
        {
            if (cost > 0) cheapest = Math.Min(cheapest, cost);
        }
    }

    public int NodeAt(int x, int y) => y * width + x;

    public IEnumerable<Edge<int>> Edges(int node)
    {
        int fromX = node % width, fromY = node / width;
        for (int i = 0; i < (diagonals ? 8 : 4); i++)
        {
            int x = fromX + DX[i], y = fromY + DY[i];
            // A diagonal may not cut the corner of a wall.
            if (IsOpen(x, y) && IsOpen(x, fromY) && IsOpen(fromX, y))
            {
                double cost = tiles[y, x] * (i < 4 ? 1 : Math.Sqrt(2));
                yield return new Edge<int> { Next = NodeAt(x, y), Cost = cost };
            }
        }
    }

    public double Estimate(int node, int goal)
    {
        int dx = Math.Abs(node % width - goal % width);
        int dy = Math.Abs(node / width - goal / width);
        // Manhattan, less what each diagonal saves: octile.
        double saved = diagonals ? (2 - Math.Sqrt(2)) * Math.Min(dx, dy) : 0;
        return cheapest * (dx + dy - saved);
    }

    bool IsOpen(int x, int y) =>
        x >= 0 && x < width && y >= 0 && y < height && tiles[y, x] > 0;
}
