export function findWay(start, goal, neighbours) {
  const visited = new Set();
  const way = [];
  const visit = (node) => {
    visited.add(node);
    way.push(node);
    if (node === goal) return true;
    for (const next of neighbours(node)) {
      if (!visited.has(next) && visit(next)) return true;
    }
    return false;
  };
  return visit(start) ? way : null;
}
