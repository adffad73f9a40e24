from heapq import heappop, heappush


def a_star(start, goal, edges, h):
    frontier = [(0, start, [start])]
    done = set()
    while frontier:
        total, node, path = heappop(frontier)
        if node == goal:
            return path
        if node in done:
            continue
        done.add(node)
        for other, cost in edges(node):
            if other not in done:
                heappush(frontier, (total + cost + h(other), other, path + [other]))
    return None
