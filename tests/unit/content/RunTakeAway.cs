// Runs the take-away A* on each line of its input, and prints a line of JSON for each.
// A line is "start goal", then for each node "|h next cost next cost ...".
using System;
using System.Globalization;
using System.Linq;

static class RunTakeAway
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        for (string line; (line = Console.ReadLine()) != null;)
        {
            double[][] rows = line.Split('|')
                .Select(row => row.Split(' ').Select(double.Parse).ToArray())
                .ToArray();
            double[][] nodes = rows.Skip(1).ToArray();
            double cost;
            var path = AStar.FindPath<int>(
                (int)rows[0][0],
                (int)rows[0][1],
                node => Enumerable.Range(0, nodes[node].Length / 2)
                    .Select(i => new Edge<int>
                    {
                        Next = (int)nodes[node][2 * i + 1],
                        Cost = nodes[node][2 * i + 2],
                    }),
                node => nodes[node][0],
                out cost);
            Console.WriteLine(path == null
                ? "null"
                : "{\"path\":[" + string.Join(",", path) + "],\"cost\":" + cost.ToString("R") + "}");
        }
    }
}
