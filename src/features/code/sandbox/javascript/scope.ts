// Which variables exist at each place in a program.
import type { AnyNode, Pattern } from 'acorn';
import { recursive } from 'acorn-walk';

/** The stretch of source in which a variable is sure to have been initialised. */
interface Binding {
  readonly from: number;
  readonly to: number;
  /** A `var` keeps its value from one turn of a loop to the next. */
  readonly isVar: boolean;
}

export class Scope {
  readonly #parent?: Scope;
  readonly #isFunction: boolean;
  readonly #bindings = new Map<string, Binding>();

  constructor(parent?: Scope, isFunction = false) {
    this.#parent = parent;
    this.#isFunction = isFunction;
  }

  get names(): string[] {
    return [...this.#bindings.keys()];
  }

  has(name: string): boolean {
    return this.#bindings.has(name) || (this.#parent?.has(name) ?? false);
  }

  declare(name: string, from = 0, to = Infinity, isVar = false): void {
    if (!this.#bindings.has(name)) this.#bindings.set(name, { from, to, isVar });
  }

  forget(name: string): void {
    this.#bindings.delete(name);
  }

  /** Declares what belongs to the block of these statements. */
  declareLexical(statements: readonly AnyNode[], to = Infinity): void {
    for (const statement of statements) {
      const node = 'declaration' in statement ? statement.declaration : statement;
      if (node?.type === 'VariableDeclaration' && node.kind !== 'var') {
        for (const { id, end } of node.declarations)
          for (const name of namesIn(id)) this.declare(name, end, to);
      } else if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') {
        if (node.id) this.declare(node.id.name, Infinity);
      }
    }
  }

  /** Declares each `var` in a function's body, however deep its block. */
  declareVars(body: AnyNode): void {
    recursive(body, undefined, {
      Function() {},
      Class() {},
      VariableDeclaration: ({ kind, declarations }) => {
        for (const { id, end } of kind === 'var' ? declarations : [])
          for (const name of namesIn(id)) this.declare(name, end, Infinity, true);
      },
    });
  }

  /** The function's own variables that can be read at a place, outermost first. */
  readableAt(place: number, loopEnd: number): string[] {
    const outer = this.#isFunction ? [] : (this.#parent?.readableAt(place, loopEnd) ?? []);
    const own = [...this.#bindings]
      .filter(([, { from, to }]) => from !== Infinity && place <= to)
      .filter(([, { from, isVar }]) => from <= (isVar ? Math.max(place, loopEnd) : place))
      .sort(([, a], [, b]) => a.from - b.from);
    return [...outer.filter((name) => !this.#bindings.has(name)), ...own.map(([name]) => name)];
  }
}

export function namesIn(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn('value' in part ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** Whether a function's own code holds a node that passes a test. Arrows count as its own. */
export function findOwn(root: AnyNode, type: AnyNode['type']): AnyNode | undefined {
  let found: AnyNode | undefined;
  recursive(root, undefined, {
    FunctionDeclaration() {},
    FunctionExpression() {},
    [type]: (node: AnyNode) => void (found ??= node),
  });
  return found;
}
