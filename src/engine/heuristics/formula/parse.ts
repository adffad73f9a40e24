// A formula becomes a tree of closures over a fixed vocabulary, and is never run as JavaScript.
// The parser is our own because every mistake needs its position, which general expression parsers
// give only for syntax, and because -x^2 must mean what it does in mathematics.
import type { InputError } from '../../input-error.ts';
import { LIMITS } from '../../limits.ts';
import { namesWith, suggestName } from './suggest.ts';
import { formulaError, type Token, tokenise } from './tokens.ts';
import {
  combine,
  type Expression,
  FUNCTIONS,
  OPERATORS,
  power,
  VALUES,
  type Values,
} from './vocabulary.ts';

export interface Formula {
  readonly evaluate: Expression;
  /** Each use of a named value. */
  readonly names: readonly Token[];
  readonly tokens: readonly Token[];
}

export function parseFormula(text: string, values: Values = VALUES): Formula {
  return new Parser(text, values).formula();
}

const PREFIXES = new Map<string, (value: number) => number>([
  ['-', (value) => -value],
  ['+', (value) => value],
  ['√', Math.sqrt],
]);
const SUPERSCRIPTS = new Map([
  ['²', 2],
  ['³', 3],
]);

class Parser {
  readonly #source: string;
  readonly #values: Values;
  readonly #tokens: Token[];
  readonly #names: Token[] = [];
  #position = 0;
  #depth = 0;

  constructor(source: string, values: Values) {
    this.#values = values;
    this.#source = source;
    this.#tokens = tokenise(source);
  }

  formula(): Formula {
    if (this.#next.kind === 'end') {
      const [example] = this.#values.has('dx') ? ['dx + dy'] : this.#values.keys();
      throw formulaError({ code: 'formula-empty', example, ...this.#span(this.#next) });
    }
    const evaluate = this.#choice();
    if (this.#position < this.#tokens.length - 1) throw this.#leftover();
    return { evaluate, names: this.#names, tokens: this.#tokens };
  }

  get #next(): Token {
    return this.#tokens[this.#position];
  }

  #accept(symbol: string): boolean {
    return this.#next.text === symbol && ++this.#position > 0;
  }

  #span({ from, to }: Token): { from: number; to: number } {
    return { from, to };
  }

  #quote(token: Token): { from: number; to: number; text: string } {
    return { ...this.#span(token), text: this.#source.slice(token.from, token.to) };
  }

  /** Parses what follows an opening token, one level deeper. */
  #nested(parse: () => Expression): Expression {
    const limit = LIMITS.formulaDepth;
    const opening = this.#tokens[this.#position - 1];
    if (++this.#depth > limit)
      throw formulaError({ code: 'formula-too-deep', limit, ...this.#span(opening) });
    const inner = parse();
    this.#depth--;
    return inner;
  }

  /** a ? b : c */
  #choice(): Expression {
    const condition = this.#operation(0);
    const question = this.#next;
    if (!this.#accept('?')) return condition;
    const whenTrue = this.#nested(() => this.#choice());
    if (!this.#accept(':'))
      throw formulaError({ code: 'formula-needs-else', ...this.#span(question) });
    const whenFalse = this.#nested(() => this.#choice());
    return (scope) => {
      const holds = condition(scope);
      return Number.isNaN(holds) ? NaN : (holds ? whenTrue : whenFalse)(scope);
    };
  }

  #operation(level: number): Expression {
    if (level === OPERATORS.length) return this.#signed();
    let left = this.#operation(level + 1);
    for (let count = 0; ; count++) {
      const operator = OPERATORS[level].get(this.#next.text);
      if (!operator) return left;
      if (level === 0 && count > 0)
        throw formulaError({ code: 'formula-chained', ...this.#span(this.#next) });
      this.#position++;
      left = combine(operator, left, this.#operation(level + 1));
    }
  }

  /** Signs and powers. A power binds tighter, and groups to the right. */
  #signed(): Expression {
    const prefix = PREFIXES.get(this.#next.text);
    if (prefix) {
      this.#position++;
      const operand = this.#nested(() => this.#signed());
      return (scope) => prefix(operand(scope));
    }
    const base = this.#value();
    const superscript = SUPERSCRIPTS.get(this.#next.text);
    if (superscript && this.#accept(this.#next.text))
      return combine(power, base, () => superscript);
    return this.#accept('^')
      ? combine(
          power,
          base,
          this.#nested(() => this.#signed()),
        )
      : base;
  }

  #value(): Expression {
    const token = this.#next;
    if (this.#accept('(')) {
      const inner = this.#nested(() => this.#choice());
      this.#close(token);
      return inner;
    }
    if (token.kind !== 'number' && token.kind !== 'name') {
      throw formulaError({ code: 'formula-needs-value', ...this.#quote(token) });
    }
    this.#position++;
    const number = Number(token.text);
    return token.kind === 'number' ? () => number : this.#named(token);
  }

  #named(name: Token): Expression {
    const quoted = this.#quote(name);
    const value = this.#values.get(name.text);
    if (value) {
      if (this.#next.text === '(') throw formulaError({ code: 'formula-not-callable', ...quoted });
      this.#names.push(name);
      return value;
    }
    const callable = FUNCTIONS.get(name.text);
    if (!callable) {
      throw formulaError({
        code: 'formula-unknown-name',
        ...quoted,
        known: namesWith(this.#values),
        fix: suggestName(name.text, this.#values),
      });
    }
    const opening = this.#next;
    if (!this.#accept('(')) throw formulaError({ code: 'formula-needs-call', ...quoted });
    const parts: Expression[] = [];
    do parts.push(this.#nested(() => this.#choice()));
    while (this.#accept(','));
    this.#close(opening);
    const { least, most, build } = callable;
    if (parts.length < least || parts.length > most) {
      throw formulaError({
        code: 'formula-arguments',
        ...quoted,
        least,
        most,
        given: parts.length,
      });
    }
    return build(parts);
  }

  #close(opening: Token): void {
    if (this.#accept(')')) return;
    if (this.#next.kind !== 'end') throw this.#leftover();
    throw formulaError({ code: 'formula-unclosed', ...this.#span(opening) });
  }

  /** Explains a token that follows a complete value but cannot continue it. */
  #leftover(): InputError {
    const next = this.#next;
    const [before, after] = [this.#tokens[this.#position - 1], this.#tokens[this.#position + 1]];
    const quoted = this.#quote(next);
    if (next.text === ')')
      return formulaError({ code: 'formula-unopened', ...this.#span(next), fix: '' });
    if (next.text === ',' && before.kind === 'number' && after.kind === 'number') {
      return formulaError({ code: 'formula-decimal-comma', ...this.#span(next), fix: '.' });
    }
    const fix =
      this.#asTimesSign(next, after) ?? (startsValue(next) ? `*${quoted.text}` : undefined);
    return formulaError({ code: 'formula-needs-operator', ...quoted, fix });
  }

  /** Between two values, the letter x stands for times and not for the coordinate: 2 x dx, 2xdx. */
  #asTimesSign({ kind, text, from, to }: Token, after: Token): string | undefined {
    if (kind !== 'name' || !text.startsWith('x') || text === 'xy') return undefined;
    if (text === 'x' && !startsValue(after)) return undefined;
    return `*${this.#source.slice(from + 1, to)}`;
  }
}

function startsValue({ kind, text }: Token): boolean {
  return kind === 'number' || kind === 'name' || text === '(' || text === '√';
}
