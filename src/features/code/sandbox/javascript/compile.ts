// Turns a program and its Call into the text of one module.
import { type AnyNode, type Options, parse, type VariableDeclarator } from 'acorn';
import { transform } from 'sucrase';
import type { Program } from '../../../../engine/program/program.ts';
import type { Failure } from '../../../../engine/program/report.ts';
import { CALL_NAMES } from './call-names.ts';
import { HOST, Marker, MONITOR } from './marker.ts';
import { findOwn, namesIn, Scope } from './scope.ts';

export type Imports = Map<string, Extract<Failure, { kind: 'import' }>>;

export interface Compiled {
  /** A module whose default export runs the top level, given a Monitor and a Host. */
  readonly code: string;
  /** The names that the Call does not get from the program. */
  readonly callNames: ReadonlySet<string>;
  /** What it means to use each imported name. */
  readonly imports: Imports;
}

/** A pasted program may be a script, a module or a mixture. */
const LENIENT: Options = {
  ecmaVersion: 'latest',
  locations: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
};

export function compile({ language, source, call }: Program): Compiled | Failure {
  const read = (text: string): [string, AnyNode & { type: 'Program' }] => {
    const plain =
      language === 'typescript'
        ? transform(text, { transforms: ['typescript'], disableESTransforms: true }).code
        : text;
    return [plain, parse(plain, LENIENT)];
  };
  const scope = new Scope(undefined, true);
  const imports: Imports = new Map();
  let body: string;
  try {
    const [text, tree] = read(`${source.replace(/^\uFEFF?(#!.*)?/, '')}\n`);
    scope.declareVars(tree);
    scope.declareLexical(tree.body);
    for (const node of tree.body) findImports(node, imports);
    for (const name of imports.keys()) scope.forget(name);
    const marker = new Marker(text, scope);
    for (const node of tree.body) markTopLevel(node, marker);
    body = marker.text.toString();
  } catch (error) {
    return syntaxFailure(error);
  }

  try {
    const [text, tree] = read(`(${call.replace(/[;\s]+$/, '')}\n)`);
    const given = CALL_NAMES.join();
    const callScope = new Scope(scope, true);
    for (const name of CALL_NAMES) callScope.declare(name);
    const marker = new Marker(text, callScope, true);
    marker.visit(tree);
    const alone = new Marker(text, new Scope(), true);
    alone.visit(tree);
    const readers = scope.names.map((name) => `["${name}",()=>${name}]`).join();
    // The Call is hoisted, so that it is there however the top level ends.
    const code =
      `export default async function(${MONITOR},${HOST}){const ${MONITOR}Frame0=${MONITOR}.top;` +
      `${HOST}.offer(${MONITOR}Call,[${readers}]);${body}` +
      `;async function ${MONITOR}Call({${given}}){return ${marker.text.toString()}}}`;
    return { code, callNames: alone.freeNames, imports };
  } catch (error) {
    return { ...syntaxFailure(error), line: undefined };
  }
}

/** Says why a module would not load: it breaks a rule of strict code, as `with` does. */
export function loadFailure(code: string, error: SyntaxError): Failure {
  try {
    parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  } catch (placed) {
    return syntaxFailure(placed);
  }
  return syntaxFailure(error);
}

function syntaxFailure(error: unknown): Failure {
  const { message, loc } = error as Error & { loc?: { line: number } };
  return { kind: 'syntax', message: message.replace(/ \(\d+:\d+\)$/, ''), line: loc?.line };
}

/** An import fails only when its name is used, since many a program has one that it never needs. */
function findImports(node: AnyNode, imports: Imports): void {
  const add = (names: string[], module: string, { loc }: AnyNode): void =>
    names.forEach((name) => imports.set(name, { kind: 'import', module, line: loc?.start.line }));
  if (node.type === 'ImportDeclaration') {
    const names = node.specifiers.map(({ local }) => local.name);
    add(names, String(node.source.value), node);
  } else if (node.type === 'VariableDeclaration') {
    for (const declarator of node.declarations) {
      const module = requiredBy(declarator.init);
      if (module !== undefined) add(namesIn(declarator.id), module, declarator);
    }
  }
}

function requiredBy(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'MemberExpression') return requiredBy(node.object);
  if (node?.type !== 'CallExpression' || node.callee.type !== 'Identifier') return;
  const [name] = node.arguments;
  if (node.callee.name === 'require' && name?.type === 'Literal') return String(name.value);
}

/** Each statement may fail by itself, so that a demonstration does not undo what follows it. */
function markTopLevel(node: AnyNode, marker: Marker): void {
  switch (node.type) {
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
      return marker.replace(node.start, node.end, ';');
    case 'ExportNamedDeclaration':
      marker.replace(node.start, node.declaration?.start ?? node.end, ';');
      if (node.declaration) markTopLevel(node.declaration, marker);
      return;
    case 'ExportDefaultDeclaration': {
      const { declaration } = node;
      const isNamed =
        declaration.type.endsWith('Declaration') && 'id' in declaration && declaration.id;
      const keywords = /^export\s+default/.exec(marker.text.original.slice(node.start));
      const end = keywords ? node.start + keywords[0].length : declaration.start;
      marker.replace(
        node.start,
        end,
        `;${marker.setLine(node)};${isNamed ? '' : `${HOST}.module.exports=`}`,
      );
      marker.visit(declaration);
      return marker.insert(node.end, ';');
    }
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return marker.statement(node);
    case 'VariableDeclaration':
      marker.insert(node.start, `;${marker.setLine(node)};`);
      for (const declarator of node.declarations) markGlobal(declarator, marker);
      return marker.insert(node.end, `;${MONITOR}.count();`);
    default: {
      const forgive = `}catch(${MONITOR}Error){${HOST}.forgive(${MONITOR}Error)}`;
      marker.wrap(node, ';try{', forgive, () => marker.statement(node));
    }
  }
}

function markGlobal(node: VariableDeclarator, marker: Marker): void {
  const { id, init } = node;
  if (requiredBy(init) !== undefined) return marker.replace(node.start, node.end, '{}=0');
  if (!init || /Function|Class|Literal/.test(init.type) || findOwn(init, 'AwaitExpression'))
    return marker.visit(node);
  // A pattern can take nothing from an empty list, but fails on undefined.
  const otherwise = id.type === 'Identifier' ? '' : ',[]';
  marker.visit({ ...node, init: null });
  marker.wrap(init, `${HOST}.attempt(()=>(${marker.setLine(init)},`, `)${otherwise})`);
}
