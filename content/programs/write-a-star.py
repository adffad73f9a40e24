from heapq import heappop, heappush


def a_star(start, goal, edges, h):
    # This expands only the start. Write the rest.
    frontier = []
    for next_node, cost in edges(start):
        heappush(frontier, (cost + h(next_node), next_node))
    while frontier:
        f, current = heappop(frontier)
        if current == goal:
            return [start, goal]
    return None
