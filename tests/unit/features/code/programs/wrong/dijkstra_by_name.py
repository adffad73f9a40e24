import heapq


def dijkstra(graph, start, end):
    heap = [(start, 0, [start])]
    seen = set()
    while heap:
        node, cost, path = heapq.heappop(heap)
        if node == end:
            return cost, path
        if node not in seen:
            seen.add(node)
            for other, weight in graph[node].items():
                if other not in seen:
                    heapq.heappush(heap, (other, cost + weight, path + [other]))
    return None
