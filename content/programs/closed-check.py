from heapq import heappop, heappush


def a_star(start, goal, edges, h):
    frontier = [(h(start), 0, [start])]
    closed = []
    while frontier:
        f, g, path = heappop(frontier)
        current = path[-1]
        if current == goal:
            return path
        for old in closed:
            if old == current:
                continue
        closed.append(current)
        for next_node, cost in edges(current):
            heappush(frontier, (g + cost + h(next_node), g + cost, path + [next_node]))
    return None
