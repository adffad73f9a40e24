using System;
using System.Collections.Generic;

public static class Smooth
{
    // Returns the cells that a path of straight legs keeps.
    // A cell is y * width + x, and tiles[y, x] is 0 for a wall.
    public static List<int> Path(List<int> path, double[,] tiles)
    {
        var kept = new List<int>();
        for (int i = 0; i < path.Count; i++)
        {
            bool isEnd = i == 0 || i == path.Count - 1;
            if (isEnd || !Sees(kept[kept.Count - 1], path[i + 1], tiles))
                kept.Add(path[i]);
        }
        return kept;
    }

    // Whether the line between two centres touches no wall.
    static bool Sees(int from, int to, double[,] tiles)
    {
        int width = tiles.GetLength(1);
        int x = from % width, y = from / width;
        int dx = to % width - x, dy = to / width - y;
        int across = Math.Abs(dx), down = Math.Abs(dy);
        int stepX = Math.Sign(dx), stepY = Math.Sign(dy);
        // Below 0 the line leaves its cell by a side, above 0 by the
        // top or bottom, and at 0 by a corner.
        int lean = down - across;
        while (y * width + x != to)
        {
            if (lean == 0 && (tiles[y, x + stepX] == 0 || tiles[y + stepY, x] == 0))
                return false;
            int was = lean;
            if (was <= 0) { x += stepX; lean += 2 * down; }
            if (was >= 0) { y += stepY; lean -= 2 * across; }
            if (tiles[y, x] == 0) return false;
        }
        return true;
    }
}
