import heapq


def distances_from(graph, source):
    dist = {source: 0}
    heap = [(0, source)]
    while heap:
        d, u = heapq.heappop(heap)
        for v, w in graph[u].items():
            if v not in dist:
                dist[v] = d + w
                heapq.heappush(heap, (d + w, v))
    return dist
