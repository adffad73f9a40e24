from heapq import heappop, heappush


def dijkstra(start, goal, edges):
    # This expands only the start. Write the rest.
    frontier = []
    for next_node, cost in edges(start):
        heappush(frontier, (cost, next_node))
    while frontier:
        g, current = heappop(frontier)
        if current == goal:
            return [start, goal], g
    return None
