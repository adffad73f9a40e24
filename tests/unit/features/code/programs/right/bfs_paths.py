def shortest_route(graph, start, goal):
    explored = []
    routes = [[start]]
    while routes:
        route = routes.pop(0)
        last = route[-1]
        if last == goal:
            return route
        if last not in explored:
            explored.append(last)
            for other in graph[last]:
                routes.append(route + [other])
    return None


if __name__ == "__main__":
    towns = {"A": ["B"], "B": ["C"], "C": []}
    print(shortest_route(towns, "A", "C"))
