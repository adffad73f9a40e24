from queue import PriorityQueue


def uniform_cost(graph, start, goal):
    fringe = PriorityQueue()
    fringe.put((0, start, [start]))
    closed = set()
    while not fringe.empty():
        cost, state, path = fringe.get()
        if state == goal:
            return path, cost
        if state in closed:
            continue
        closed.add(state)
        for successor, step_cost in graph[state]:
            fringe.put((cost + step_cost, successor, path + [successor]))
    return None, float("inf")
