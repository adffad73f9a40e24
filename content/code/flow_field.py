from heapq import heappop, heappush
from itertools import count
from math import inf


def flow_field(goals, edges_to):
    """Return the next node on a cheapest way to a goal, for each node.

    edges_to(node) gives (neighbour, cost) for each move into node.
    A goal has no entry, and nor has a node that is cut off.
    """
    g = {goal: 0 for goal in goals}
    arrow = {}
    turn = count()  # Ties go to the oldest.
    frontier = [(0, next(turn), goal) for goal in g]
    while frontier:
        queued_g, _, current = heappop(frontier)
        if queued_g > g[current]:
            continue  # A cheaper entry has replaced this one.
        for next_node, cost in edges_to(current):
            new_g = g[current] + cost
            if new_g < g.get(next_node, inf):
                g[next_node] = new_g
                arrow[next_node] = current
                heappush(frontier, (new_g, next(turn), next_node))
    return arrow
