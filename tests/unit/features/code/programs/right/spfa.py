from collections import defaultdict, deque


def relax_all(source, target, edges):
    best = defaultdict(lambda: float("inf"))
    best[source] = 0
    changed = deque([source])
    while changed:
        u = changed.popleft()
        for v, w in edges(u):
            if best[u] + w < best[v]:
                best[v] = best[u] + w
                if v not in changed:
                    changed.append(v)
    return best[target]
