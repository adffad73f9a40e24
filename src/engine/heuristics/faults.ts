/** A stretch of a formula, by UTF-16 index, and what to put there instead if that is plain. */
export interface Span {
  from: number;
  to: number;
  fix?: string;
}

type Quoted = Span & { text: string };

export interface FormulaFaults {
  'formula-empty': Span & { example: string };
  'formula-too-long': Span & { limit: number };
  'formula-too-deep': Span & { limit: number };
  'formula-character': Quoted;
  'formula-unknown-name': Quoted & { known: readonly string[] };
  'formula-needs-value': Quoted;
  'formula-needs-operator': Quoted;
  'formula-decimal-comma': Span;
  'formula-unclosed': Span;
  'formula-unopened': Span;
  'formula-needs-else': Span;
  'formula-chained': Span;
  'formula-needs-call': Quoted;
  'formula-not-callable': Quoted;
  'formula-arguments': Quoted & { least: number; most: number; given: number };
  'formula-too-many-goals': { nodes: number; goals: number; limit: number };
  'heuristic-needs-positions': Partial<Span> & { name: string };
  'heuristic-needs-network': Partial<Span> & { name: string };
  /** `name` is the node as the site calls it. A cell also has x and y. */
  'heuristic-value': { value: number; name: string; x?: number; y?: number };
}
