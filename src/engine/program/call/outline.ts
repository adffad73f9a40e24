// The functions in a program, found by their first lines and their indentation, so that a program
// which is half typed has an outline too.
import type { Language } from '../program.ts';

export interface Definition {
  readonly name: string;
  /** Those that a call must fill: all before the first with a default. */
  readonly parameters: readonly string[];
  /** Those from the first with a default on. */
  readonly optional: readonly string[];
  /** Its text, with no comments. */
  readonly body: string;
  readonly owner?: ClassDefinition;
  readonly isStatic: boolean;
}

interface ClassDefinition {
  readonly name: string;
  readonly body: string;
}

const COMMENTS = {
  python: /("""|''')[^]*?\1|("[^"\n]*"|'[^'\n]*')|#.*/g,
  script: /(\/\*)[^]*?\*\/|("[^"\n]*"|'[^'\n]*')|\/\/.*/g,
};
/** More of a line tells nothing, and would slow the patterns that are matched as the reader types. */
const LONGEST_LINE = 240;
const CLASS = /^\s*(?:export\s+)?(?:default\s+)?class\s+([\w$]+)/;
const PYTHON_FUNCTION = /^\s*(?:async\s+)?def\s+(\w+)(?:\[[^\]]*\])?\s*\(/;
const SCRIPT_FUNCTION =
  /^\s*(?:export\s+)?(?:default\s+)?(?:(?:module\.)?exports\s*=\s*)?(?:async\s+)?function[\s*]+([\w$]+)\s*(?:<[^(]*>)?\s*\(/;
const SCRIPT_VARIABLE =
  /^\s*(?:export\s+)?(?:const|let|var)\s+([\w$]+)\s*(?::[^=]+)?=\s*(?:async\s*)?(?:function[\s*]*[\w$]*\s*)?(?:<[^(]*>)?\(/;
const SCRIPT_BARE_ARROW = /^\s*(?:export\s+)?(?:const|let|var)\s+([\w$]+)\s*=\s*(?=[\w$]+\s*=>)/;
const SCRIPT_METHOD = /^\s*(?:(?:public|static|async)\s+)*([\w$]+)\s*(?:<[^(]*>)?\(/;

const PARAMETER_NAME = /^(?:(?:private|public|readonly)\s+)*([[{].*?[\]}]|[\w$]*)/s;

/** The functions that a Call can reach: those at the top level, and the methods of classes there. */
export function outlineOf(language: Language, source: string): Definition[] {
  const isPython = language === 'python';
  const lines = source
    .replace(COMMENTS[isPython ? 'python' : 'script'], '$2')
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => line.slice(0, LONGEST_LINE));
  const heads = isPython
    ? [PYTHON_FUNCTION]
    : [SCRIPT_FUNCTION, SCRIPT_VARIABLE, SCRIPT_BARE_ARROW];

  const within = (block: readonly string[], owner?: ClassDefinition): Definition[] =>
    blocksOf(block).flatMap((own, i, all): Definition[] => {
      const body = own.join('\n');
      const className = owner ? undefined : CLASS.exec(own[0])?.[1];
      if (className) return within(own.slice(1), { name: className, body });
      const head = (owner && !isPython ? [SCRIPT_METHOD] : heads)
        .map((form) => form.exec(own[0]))
        .find((match) => match);
      if (!head) return [];
      const isStatic = /\bstatic|@classmethod/.test(isPython ? (all[i - 1]?.[0] ?? '') : head[0]);
      const listed = head[0].endsWith('(')
        ? listAt(body, head[0].length).filter(
            (each) => each && !/^(self|cls)\b|^\/|^\*|^\.{3}/.test(each),
          )
        : [body.slice(head[0].length).split('=>')[0]];
      const names = listed.map((each) => PARAMETER_NAME.exec(each)?.[1] ?? '');
      const firstOptional = listed.findIndex((each) => /=(?!>)|^\w+\?/.test(each));
      const optional = firstOptional < 0 ? [] : names.splice(firstOptional);
      return [{ name: head[1], parameters: names, optional, body, owner, isStatic }];
    });
  // A later definition replaces an earlier one of its name.
  return within(lines).filter(
    ({ name, owner }, i, all) =>
      all.findLastIndex((each) => each.name === name && each.owner === owner) === i,
  );
}

/** Each line with those after it that are indented further, or that close its brackets. */
function blocksOf(lines: readonly string[]): string[][] {
  const blocks: string[][] = [];
  let indent = Infinity;
  for (const line of lines) {
    const own = line.search(/\S/);
    const last = blocks.at(-1);
    if (last && (own > indent || /^\s*[)\]{}]/.test(line))) last.push(line);
    else {
      blocks.push([line]);
      indent = own;
    }
  }
  return blocks;
}

/** The items between commas, from just inside an opening bracket to where it closes. */
function listAt(text: string, from: number): string[] {
  const items = [''];
  for (let i = from, depth = 0; i < text.length; i++) {
    const character = text[i];
    if ('([{<'.includes(character)) depth++;
    if (')]}>'.includes(character) && text.slice(i - 1, i + 1) !== '=>' && --depth < 0) break;
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}
