import math


def cheapest(graph, src, dst):
    dist = dict.fromkeys(graph, math.inf)
    prev = {}
    dist[src] = 0
    unsettled = {src}
    settled = set()
    while unsettled:
        u = min(unsettled, key=dist.get)
        unsettled.remove(u)
        settled.add(u)
        for v in graph[u]:
            if v not in settled and dist[u] + graph[u][v] < dist[v]:
                dist[v] = dist[u] + graph[u][v]
                prev[v] = u
                unsettled.add(v)
    if dist[dst] == math.inf:
        return math.inf, []
    path = [dst]
    while path[0] != src:
        path.insert(0, prev[path[0]])
    return dist[dst], path
