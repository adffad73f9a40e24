from heapq import heappop, heappush


def a_star(graph, start, goal, heuristic):
    frontier = [(0, start)]
    cost = {start: 0}
    came_from = {start: None}
    while frontier:
        current = heappop(frontier)[1]
        if current == goal:
            path = []
            while current is not None:
                path.append(current)
                current = came_from[current]
            return path[::-1]
        for other, length in graph[current].items():
            if other not in cost or cost[current] + length < cost[other]:
                cost[other] = cost[current] + length
                came_from[other] = current
                heappush(frontier, (heuristic(other), other))
    return None
