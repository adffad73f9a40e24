"""The names that a Call may use, made from the `Inputs` of inputs.ts."""

from collections.abc import Container
from typing import Any

type Node = str | tuple[int, int]


def names_for(inputs: dict[str, Any], wanted: Container[str]) -> dict[str, object]:
    nodes: list[Node] = [key if type(key) is str else tuple(key) for key in inputs["keys"]]
    numbers = {node: number for number, node in enumerate(nodes)}
    exits = inputs["edges"]

    def number_of(node: Any) -> int:
        try:
            return numbers[node]
        except (KeyError, TypeError):
            pass
        # A cell may also be [row, column] or "row,column".
        if isinstance(node, list):
            return number_of(tuple(node))
        if isinstance(node, str) and node.count(",") == 1 and node.replace(",", "").isdecimal():
            return number_of(tuple(map(int, node.split(","))))
        raise KeyError(node)

    def edges(node: Node) -> list[tuple[Node, float]]:
        return [(nodes[to], cost) for to, cost in exits[number_of(node)] or ()]

    def neighbours(node: Node) -> list[Node]:
        return [nodes[to] for to, _ in exits[number_of(node)] or ()]

    def h(node: Node) -> float:
        estimate = inputs["h"][number_of(node)]
        # JSON has no infinity.
        return float("inf") if estimate is None else estimate

    def cheapest(ways: list[tuple[int, float]]) -> dict[Node, float]:
        costs = {nodes[to]: cost for to, cost in ways}
        if len(costs) < len(ways):
            for to, cost in ways:
                costs[nodes[to]] = min(cost, costs[nodes[to]])
        return costs

    names: dict[str, object] = {
        "start": nodes[inputs["start"]],
        "goal": nodes[inputs["goal"]],
        "neighbours": neighbours,
        "neighbors": neighbours,
        "edges": edges,
        "h": h,
    }
    if "graph" in wanted:
        names["graph"] = {
            node: cheapest(ways) for node, ways in zip(nodes, exits) if ways is not None
        }
    if "grid" in wanted and "grid" in inputs:
        names["grid"] = inputs["grid"]
    return names
