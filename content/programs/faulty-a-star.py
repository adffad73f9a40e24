from heapq import heappop, heappush


def a_star(start, goal, edges, h):
    frontier = [(h(start), 0, [start])]
    done = set()
    while frontier:
        f, g, path = heappop(frontier)
        current = path[-1]
        if current == goal:
            return path
        if current in done:
            continue
        done.add(current)
        for next_node, cost in edges(current):
            if next_node not in done:
                new_g = f + cost
                heappush(frontier, (new_g + h(next_node), new_g, path + [next_node]))
    return None
