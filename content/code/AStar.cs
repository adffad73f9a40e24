using System;
using System.Collections.Generic;

public struct Edge<T>
{
    public T Next;
    public double Cost;
}

public static class AStar
{
    // Returns a path, or null. No cost may be below 0.
    // The path is a cheapest one if h is admissible:
    // never below 0, and never above the true cost to the goal.
    public static List<T> FindPath<T>(
        T start,
        T goal,
        Func<T, IEnumerable<Edge<T>>> edges,
        Func<T, double> h,
        out double cost)
    {
        var g = new Dictionary<T, double> { [start] = 0 };
        var cameFrom = new Dictionary<T, T>();
        // Unity has no PriorityQueue. A sorted set is also O(log n).
        var frontier = new SortedSet<Entry<T>>();
        int turn = 0;
        frontier.Add(new Entry<T>(start, 0, h(start), turn));
        while (frontier.Count > 0)
        {
            Entry<T> entry = frontier.Min;
            frontier.Remove(entry);
            T current = entry.Node;
            // Skip an entry that a cheaper one has replaced.
            if (entry.G > g[current]) continue;
            if (EqualityComparer<T>.Default.Equals(current, goal))
            {
                cost = entry.G;
                return PathTo(current, cameFrom);
            }
            foreach (Edge<T> edge in edges(current))
            {
                T next = edge.Next;
                double newG = entry.G + edge.Cost;
                if (!g.TryGetValue(next, out double oldG) || newG < oldG)
                {
                    g[next] = newG;
                    cameFrom[next] = current;
                    frontier.Add(new Entry<T>(next, newG, h(next), ++turn));
                }
            }
        }
        cost = double.PositiveInfinity;
        return null;
    }

    static List<T> PathTo<T>(T node, Dictionary<T, T> cameFrom)
    {
        var path = new List<T> { node };
        while (cameFrom.TryGetValue(node, out node)) path.Add(node);
        path.Reverse();
        return path;
    }

    struct Entry<T> : IComparable<Entry<T>>
    {
        public readonly T Node;
        public readonly double G, H;
        public readonly int Turn;

        public Entry(T node, double g, double h, int turn)
        {
            Node = node;
            G = g;
            H = h;
            Turn = turn;
        }

        // Least g + h first. Ties go to the smaller h, then the oldest.
        public int CompareTo(Entry<T> other)
        {
            int order = (G + H).CompareTo(other.G + other.H);
            if (order == 0) order = H.CompareTo(other.H);
            return order != 0 ? order : Turn.CompareTo(other.Turn);
        }
    }
}
