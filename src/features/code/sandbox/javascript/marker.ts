// Adds to a program the calls by which a Monitor follows it. No line moves.
import type * as Syntax from 'acorn';
import { base, full, recursive, type RecursiveVisitors } from 'acorn-walk';
import MagicString from 'magic-string';
import { RECURSIVE_END } from './recursion.ts';
import { findOwn, namesIn, Scope } from './scope.ts';

/** What marked code calls its Monitor and its Host. Its other names begin with the first. */
export const MONITOR = '$mw';
export const HOST = '$mwHost';

/** Functions that only put things in order or into words. */
const COMPARISON = /^[_#]?(compar(e|eTo|ator|eFn)|cmp|less(Than)?|equals|valueOf|toString)$/;

/** Names that are left for the engine to find. */
const NATIVE_NAMES = new Set(['undefined', 'NaN', 'Infinity', 'arguments']);

type Node = Syntax.AnyNode;
type Loop = Syntax.ForStatement | Syntax.ForInStatement | Syntax.ForOfStatement;

/** The function whose code is being marked. */
interface Context {
  /** How many frames enclose it in the source. The top level has 0. */
  readonly level: number;
  /** A lambda has no frame of its own. */
  readonly isLambda: boolean;
  /** The calls of itself that it yields. */
  readonly selfCalls?: ReadonlySet<Node>;
  /** Where its outermost loop so far ends. */
  loopEnd: number;
}

export class Marker {
  /** The names that it uses and does not declare. */
  readonly freeNames = new Set<string>();
  readonly text: MagicString;
  readonly #isCall: boolean;
  #scope: Scope;
  #context: Context = { level: 0, isLambda: false, loopEnd: 0 };
  /** What each function is known as, where that is written outside it. */
  readonly #names = new Map<Node, string>();
  readonly #derivedConstructors = new Set<Node>();

  /** The Call is marked too, so that the limits hold there, but has no lines and makes no steps. */
  constructor(source: string, scope: Scope, isCall = false) {
    this.text = new MagicString(source);
    this.#scope = scope;
    this.#isCall = isCall;
  }

  visit(node: Node): void {
    recursive(node, undefined, this.#visitors);
  }

  /** Text is added in the order of the source, so that pieces at one place nest rightly. */
  insert(place: number, text: string): void {
    this.text.appendLeft(place, text);
  }

  wrap(node: Node, before: string, after: string, inside = () => this.visit(node)): void {
    this.insert(node.start, ` ${before}`);
    inside();
    this.insert(node.end, after);
  }

  replace(start: number, end: number, text: string): void {
    const breaks = this.text.original.slice(start, end).replace(/[^\n]/g, '');
    this.text.update(start, end, `${text} ${breaks}`);
  }

  statement(node: Node): void {
    if (node.type === 'FunctionDeclaration' || node.type === 'EmptyStatement')
      return this.visit(node);
    this.insert(node.start, `;${this.setLine(node)};`);
    if (node.type === 'BreakStatement' || node.type === 'ContinueStatement')
      this.insert(node.start, this.#step(node, node.start));
    this.visit(node);
    if (node.type === 'ExpressionStatement' || node.type === 'VariableDeclaration')
      this.insert(node.end, this.#step(node, node.end));
  }

  setLine(node: Node): string {
    return `${MONITOR}.line=${this.#lineOf(node)}`;
  }

  #lineOf(node: Node, edge: 'start' | 'end' = 'start'): number {
    return this.#isCall ? 0 : (node.loc?.[edge].line ?? 0);
  }

  get #frame(): string {
    return `${MONITOR}Frame${this.#context.level}`;
  }

  /** The arguments that tell the monitor where the program is, and how to read its variables. */
  #site(line: number, place: number): string {
    const { level, loopEnd } = this.#context;
    const names = level === 0 ? [] : this.#scope.readableAt(place, loopEnd);
    return `${this.#frame},${line},()=>[${names.map((name) => `"${name}",${name}`).join()}]`;
  }

  #step(node: Node, place: number): string {
    return `;${MONITOR}.step(${this.#site(this.#lineOf(node), place)});`;
  }

  /** Marks an expression that decides where the program goes, as a step of its own. */
  #test(node: Node): void {
    const site = this.#site(this.#lineOf(node), node.start);
    this.wrap(node, `${MONITOR}.test((${this.setLine(node)},`, `),${site})`);
  }

  #body(node: Node, first = '', last = ''): void {
    this.wrap(node, `{${first}`, `;${last}}`, () => this.statement(node));
  }

  #within(scope: Scope, mark: () => void, context = this.#context): void {
    const outer = [this.#scope, this.#context] as const;
    [this.#scope, this.#context] = [scope, context];
    mark();
    [this.#scope, this.#context] = outer;
  }

  #block(statements: readonly Node[], mark: () => void): void {
    const scope = new Scope(this.#scope);
    scope.declareLexical(statements);
    this.#within(scope, mark);
  }

  #enterLoop(node: Node): void {
    this.#context.loopEnd = Math.max(this.#context.loopEnd, node.end);
  }

  /** Every turn has a step outside any `try` in the body, so a limit always ends the loop. */
  #for(node: Loop): void {
    this.#enterLoop(node);
    const head = node.type === 'ForStatement' ? node.init : node.left;
    this.#block(head ? [head] : [], () => {
      const turn = this.#step(node, node.body.start);
      if (node.type === 'ForStatement') {
        if (node.init) this.visit(node.init);
        if (node.test) this.#test(node.test);
        if (node.update) this.wrap(node.update, `${this.setLine(node.update)},`, '');
        return this.#body(node.body, node.test ? '' : turn);
      }
      const waits = 'await' in node && node.await;
      this.#target(node.left);
      if (waits) this.wrap(node.right, `${MONITOR}.pause((`, `),${this.#frame})`);
      else this.visit(node.right);
      this.#body(
        node.body,
        turn,
        waits ? `${MONITOR}.pause(0,${this.#frame})` : this.setLine(node),
      );
    });
  }

  #function(node: Syntax.Function & Node): void {
    const { body, params } = node;
    const name = node.id?.name ?? this.#names.get(node) ?? '';
    const outer = new Scope(this.#scope);
    if (node.id) outer.declare(node.id.name);
    const scope = new Scope(outer, true);
    if (node.type !== 'ArrowFunctionExpression' && findOwn(body, 'ThisExpression')) {
      const isDerived = this.#derivedConstructors.has(node);
      scope.declare('this', isDerived ? this.#afterSuper(body) : 0);
    }
    for (const param of params.flatMap(namesIn)) scope.declare(param);
    const asLambda = { ...this.#context, isLambda: true };
    this.#within(scope, () => params.forEach((param) => this.#target(param)), asLambda);

    const lambda = lambdaOf(node, name);
    if (lambda) {
      const before = `${MONITOR}.endLambda(${MONITOR}.beginLambda(${this.#lineOf(lambda)}),(`;
      return this.#within(scope, () => this.wrap(lambda, before, '))'), asLambda);
    }
    if (body.type !== 'BlockStatement') return;
    scope.declareVars(body);
    scope.declareLexical(body.body);
    const isQuiet = this.#isCall || COMPARISON.test(name);
    const frame = `${MONITOR}.enter(${JSON.stringify(name)},${this.#frame},${isQuiet})`;
    const selfCalls = selfCallsOf(node, name);
    const mark = (): void => {
      if (selfCalls.size > 0)
        this.insert(body.start + 1, `return ${MONITOR}.recursion.run(function*(){`);
      this.insert(body.start + 1, `const ${this.#frame}=${frame}${this.#step(node, body.start)}`);
      for (const statement of body.body) this.statement(statement);
      const site = this.#site(this.#lineOf(body, 'end'), body.end);
      this.insert(body.end - 1, `;${MONITOR}.leave(0,${site});`);
      // This takes the place of the closing brace, so that the function's text ends with it.
      if (selfCalls.size > 0)
        this.text.update(body.end - 1, body.end, `}.call(this))${RECURSIVE_END}`);
    };
    const level = this.#context.level + 1;
    this.#within(scope, mark, { level, isLambda: false, selfCalls, loopEnd: 0 });
  }

  /** From where `this` exists in the constructor of a subclass. */
  #afterSuper(body: Node): number {
    const statements = body.type === 'BlockStatement' ? body.body : [];
    return statements.find((statement) => findOwn(statement, 'Super'))?.end ?? Infinity;
  }

  #class(node: Syntax.Class): void {
    const scope = new Scope(this.#scope);
    if (node.id) scope.declare(node.id.name, Infinity);
    const hidden: string[] = [];
    this.#within(scope, () => {
      if (node.superClass) this.visit(node.superClass);
      for (const member of node.body.body) {
        if (member.type !== 'StaticBlock' && member.value) {
          const name = nameOf(member.key);
          const isConstructor = member.type === 'MethodDefinition' && member.kind === 'constructor';
          this.#names.set(member.value, isConstructor ? (node.id?.name ?? name) : name);
          if (isConstructor && node.superClass) this.#derivedConstructors.add(member.value);
        }
        if (member.type === 'PropertyDefinition' && member.key.type === 'PrivateIdentifier')
          hidden.push(nameOf(member.key));
        this.visit(member);
      }
    });
    // Only code inside a class can read its private fields.
    const fields = hidden.map((name) => `...(${name} in it?["${name}",it.${name}]:[])`).join();
    if (fields) this.insert(node.body.end - 1, `;static{${MONITOR}.reveal(this,it=>[${fields}])}`);
  }

  /** Marks what is written to. */
  #target(node: Node): void {
    switch (node.type) {
      case 'MemberExpression': {
        if (node.object.type === 'Super') return this.visit(node);
        const isPrivate = node.property.type === 'PrivateIdentifier';
        this.wrap(node.object, `${MONITOR}.${isPrivate ? 'touch' : 'watch'}((`, '))');
        if (node.computed) this.visit(node.property);
        return;
      }
      case 'ArrayPattern':
        return node.elements.forEach((element) => element && this.#target(element));
      case 'ObjectPattern':
        return node.properties.forEach((property) => this.#target(property));
      case 'Property':
        this.#key(node);
        return this.#target(node.value);
      case 'AssignmentPattern':
        this.#target(node.left);
        return this.visit(node.right);
      case 'RestElement':
        return this.#target(node.argument);
      default:
        this.visit(node);
    }
  }

  #key({ key, computed, shorthand }: Syntax.Property | Syntax.AssignmentProperty): void {
    if (computed) this.visit(key);
    else if (shorthand && this.#isFree(nameOf(key))) this.insert(key.start, `${nameOf(key)}:`);
  }

  /** Marks the value that a pattern or other target is given. */
  #source(target: Node, value: Node): void {
    this.#names.set(value, nameOf(target));
    const parts =
      'elements' in target ? target.elements : 'properties' in target && target.properties;
    if (parts && parts.at(-1)?.type === 'RestElement') this.wrap(value, `${MONITOR}.copy((`, '))');
    else if (target.type === 'MemberExpression' && nameOf(target) === 'length')
      this.wrap(value, `${MONITOR}.resize((`, '))');
    else this.visit(value);
  }

  #isFree(name: string): boolean {
    return !this.#scope.has(name) && !NATIVE_NAMES.has(name);
  }

  #call(node: Syntax.CallExpression | Syntax.NewExpression): void {
    const inside = (): void => [node.callee, ...node.arguments].forEach((it) => this.visit(it));
    if (this.#context.selfCalls?.has(node)) return this.#selfCall(node);
    // A subclass's fields are set as `super` returns.
    if (node.callee.type === 'Super') this.wrap(node, `${MONITOR}.touch(`, ')', inside);
    else if (node.callee.type === 'Identifier' && /Array(Buffer)?$/.test(node.callee.name))
      this.wrap(node, `${MONITOR}.made(`, ')', inside);
    else inside();
  }

  /** `f(a)` becomes `(yield [undefined, f, Array.of(a)])`, which keeps the call's own brackets. */
  #selfCall(node: Syntax.CallExpression | Syntax.NewExpression): void {
    const self = node.callee.type === 'MemberExpression' ? 'this' : 'void 0';
    this.wrap(node, `(yield[${self},`, '])', () => {
      this.wrap(node.callee, '', ',[].constructor.of');
      for (const argument of node.arguments) this.visit(argument);
    });
  }

  /** Tells the monitor of an error by assignment, since a full stack has no room for a call. */
  #guarded(block: Node, first = ''): void {
    const error = `${MONITOR}Error`;
    this.wrap(block, `{${first}try`, `catch(${error}){throw ${MONITOR}.error=${error}}}`);
  }

  readonly #visitors: RecursiveVisitors<undefined> = {
    BlockStatement: ({ body }) => this.#block(body, () => body.forEach((it) => this.statement(it))),
    StaticBlock: (node) =>
      this.#block(node.body, () => {
        for (const statement of node.body) this.#scope.declareVars(statement);
        for (const statement of node.body) this.statement(statement);
      }),
    IfStatement: ({ test, consequent, alternate }) => {
      this.#test(test);
      this.#body(consequent);
      if (alternate) this.#body(alternate);
    },
    SwitchStatement: ({ discriminant, cases }) => {
      this.#test(discriminant);
      this.#block([], () => {
        // A jump to one case skips the declarations of the others.
        for (const { consequent, end } of cases) this.#scope.declareLexical(consequent, end);
        for (const { test, consequent } of cases) {
          if (test) this.visit(test);
          for (const statement of consequent) this.statement(statement);
        }
      });
    },
    WhileStatement: (node) => {
      this.#enterLoop(node);
      this.#test(node.test);
      this.#body(node.body);
    },
    DoWhileStatement: (node) => {
      this.#enterLoop(node);
      this.#body(node.body);
      this.#test(node.test);
    },
    ForStatement: (node) => this.#for(node),
    ForInStatement: (node) => this.#for(node),
    ForOfStatement: (node) => this.#for(node),
    TryStatement: ({ block, handler, finalizer }) => {
      this.#guarded(block);
      if (handler) {
        this.#block([], () => {
          for (const name of namesIn(handler.param)) this.#scope.declare(name);
          if (handler.param) this.#target(handler.param);
          this.#guarded(handler.body, `${MONITOR}.caught()${this.#step(handler, handler.start)}`);
        });
      }
      if (finalizer)
        this.wrap(finalizer, `{${MONITOR}.caught();`, `${MONITOR}.endFinally(${this.#frame})}`);
    },
    ReturnStatement: (node) => {
      const site = this.#site(this.#lineOf(node), node.start);
      if (node.argument) this.wrap(node.argument, `${MONITOR}.leave((`, `),${site})`);
      else this.insert(node.start, `${MONITOR}.leave(0,${site});`);
    },
    YieldExpression: (node) => {
      const after = `),${this.#site(this.#lineOf(node), node.start)}),${this.#frame})`;
      const before = `${MONITOR}.pause(${MONITOR}.test((`;
      this.wrap(node, `${MONITOR}.resume(`, `,${this.#frame},${this.#lineOf(node)})`, () => {
        if (node.argument) this.wrap(node.argument, before, after);
        else this.insert(node.end, ` ${before}void 0${after}`);
      });
    },
    AwaitExpression: (node) => {
      if (this.#context.isLambda) return this.visit(node.argument);
      this.wrap(node, `${MONITOR}.resume(`, `,${this.#frame},${this.#lineOf(node)})`, () =>
        this.wrap(node.argument, `${MONITOR}.pause((`, `),${this.#frame})`),
      );
    },
    Function: (node) => this.#function(node as Syntax.Function & Node),
    Class: (node) => this.#class(node),
    VariableDeclarator: ({ id, init }) => {
      this.#target(id);
      if (init) this.#source(id, init);
    },
    AssignmentExpression: (node) => {
      const { left, right, operator } = node;
      const assign = (): void => {
        this.#target(left);
        this.#source(left, right);
      };
      const metered = (): void =>
        operator === '+=' ? this.wrap(node, `${MONITOR}.grown(`, ')', assign) : assign();
      const isOwnSecret =
        left.type === 'MemberExpression' &&
        left.object.type === 'ThisExpression' &&
        left.property.type === 'PrivateIdentifier';
      // Steps taken on the right come before the write, and use up the touch that the left gave.
      if (isOwnSecret) this.wrap(node, `${MONITOR}.touch(`, ',this)', metered);
      else metered();
    },
    UpdateExpression: ({ argument }) => this.#target(argument),
    UnaryExpression: ({ operator, argument }) => {
      if (operator === 'delete') this.#target(argument);
      else if (
        operator === 'typeof' &&
        argument.type === 'Identifier' &&
        this.#isFree(argument.name)
      )
        this.insert(argument.start, ` ${HOST}.window.`);
      else this.visit(argument);
    },
    BinaryExpression: (node) => {
      const operands = (sum: Node): void => {
        if (sum.type !== 'BinaryExpression' || sum.operator !== '+') return this.visit(sum);
        operands(sum.left);
        operands(sum.right);
      };
      if (node.operator === '+')
        return this.wrap(node, `${MONITOR}.made(`, ')', () => operands(node));
      if (node.left.type !== 'PrivateIdentifier') this.visit(node.left);
      this.visit(node.right);
    },
    TemplateLiteral: (node) =>
      this.wrap(node, `${MONITOR}.made(`, ')', () =>
        node.expressions.forEach((it) => this.visit(it)),
      ),
    TaggedTemplateExpression: ({ tag, quasi }) =>
      [tag, ...quasi.expressions].forEach((it) => this.visit(it)),
    SpreadElement: ({ argument }) => this.wrap(argument, `${MONITOR}.spread((`, '))'),
    ObjectExpression: ({ properties }) => {
      for (const property of properties) {
        if (property.type === 'SpreadElement') {
          this.wrap(property.argument, `${MONITOR}.copy((`, '))');
        } else {
          this.#key(property);
          this.#source(property.key, property.value);
        }
      }
    },
    CallExpression: (node) => this.#call(node),
    NewExpression: (node) => this.#call(node),
    ImportExpression: (node, state, next) => {
      this.replace(node.start, node.start + 'import'.length, `${HOST}.globals.require`);
      base.ImportExpression?.(node, state, next);
    },
    MetaProperty: ({ meta, start, end }) => {
      if (meta.name === 'import') this.replace(start, end, `${HOST}.meta`);
    },
    Literal: ({ raw = '', value, start, end }) => {
      // A module is strict, and strict code refuses a leading zero or an octal escape.
      if (/^0\d|^['"].*\\\d/.test(raw)) this.replace(start, end, JSON.stringify(value));
    },
    Identifier: ({ name, start }) => {
      if (!this.#isFree(name)) return;
      this.freeNames.add(name);
      this.insert(start, ` ${HOST}.globals.`);
    },
  };
}

/** The one expression of an arrow, or of a nameless function that only returns it. */
function lambdaOf({ body, generator }: Syntax.Function, name: string): Node | undefined {
  if (body.type !== 'BlockStatement') return body;
  const [only] = body.body;
  if (name || generator || body.body.length !== 1 || only.type !== 'ReturnStatement') return;
  return only.argument ?? undefined;
}

/** A function's calls of `name` or `this.name`, if its body would mean the same in a generator. */
function selfCallsOf(node: Syntax.Function, name: string): Set<Node> {
  const calls = new Set<Node>();
  const vars = new Scope();
  vars.declareVars(node.body);
  let isMovable =
    !node.async && !node.generator && !node.params.flatMap(namesIn).some((it) => vars.has(it));
  full(node.body, (it) => {
    const isArguments = it.type === 'Identifier' && it.name === 'arguments';
    if (isArguments || it.type === 'Super' || it.type === 'MetaProperty') isMovable = false;
  });
  if (!name || !isMovable) return calls;
  recursive(node.body, undefined, {
    Function() {},
    Class() {},
    ChainExpression() {},
    CallExpression(call, state, next) {
      const { callee } = call;
      const isOwn = callee.type !== 'MemberExpression' || callee.object.type === 'ThisExpression';
      if (isOwn && nameOf(callee) === name && callee.start === call.start) calls.add(call);
      base.CallExpression?.(call, state, next);
    },
  });
  return calls;
}

function nameOf(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'PrivateIdentifier') return `#${node.name}`;
  return node.type === 'MemberExpression' && !node.computed ? nameOf(node.property) : '';
}
