import heapq


def dijkstra(graph, start):
    distances = {node: float("inf") for node in graph}
    distances[start] = 0
    pq = [(0, start)]
    while pq:
        d, u = heapq.heappop(pq)
        if d > distances[u]:
            continue
        for v, w in graph[u].items():
            if d + w < distances[v]:
                distances[v] = d + w
                heapq.heappush(pq, (d + w, v))
    return distances


example = {"A": {"B": 1, "C": 4}, "B": {"C": 2}, "C": {}}
print(dijkstra(example, "A"))
