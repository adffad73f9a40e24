from heapq import heappop, heappush
from math import inf


def dijkstra(start, goal, edges):
    g = {start: 0}
    frontier = [(0, start)]
    while frontier:
        queued_g, current = heappop(frontier)
        if queued_g > g[current]:
            continue
        if current == goal:
            return g[current]
        for next_node, cost in edges(current):
            new_g = g[current] + cost
            if next_node not in g:
                g[next_node] = new_g
                heappush(frontier, (new_g, next_node))
    return inf
