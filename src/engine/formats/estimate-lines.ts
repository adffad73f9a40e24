// Values of h as an exam paper gives them, on lines of their own beside a graph in any plain shape.
import type { Estimate } from './network-rules.ts';
import type { Line } from './text.ts';

const LONGEST_LINE = 2000;
/** A bare `h:` is not one, since it may begin the neighbours of a node. */
const HEADING = /^(?:h\(n\)|(?:heuristics?(?: values)?|启发\p{L}{0,4})(?: ?h\(n\))?) ?[:：]\s*/iu;
const SEPARATOR = String.raw`[,;，；、。]?\s*`;
/** `h(A) = 4`. A value ends only where the next begins, so it may have a decimal comma. */
const CALLED = new RegExp(
  String.raw`h\s?\(\s?"?([^()"]{1,200}?)"?\s?\)\s?[=:：,]?\s?(\S+?)${SEPARATOR}(?=h\s?\(|$)`,
  'giy',
);
/** `A 4` or `A = 4`, which are estimates only under a heading. */
const PAIRED = new RegExp(
  String.raw`([\p{L}\d_]+)(?:\s?[=:：]\s?|\s+)(\d+(?:\.\d+)?|∞)(?![\d.]|,\d)${SEPARATOR}`,
  'guy',
);

export function splitEstimates(lines: readonly Line[]): { rest: Line[]; estimates: Estimate[] } {
  const [rest, estimates]: [Line[], Estimate[]] = [[], []];
  let isUnderHeading = false;
  for (const [i, line] of lines.entries()) {
    const text = line.text.replace(HEADING, '');
    const isHeaded = text !== line.text;
    const found: Estimate[] | undefined =
      estimatesIn(text, CALLED, line) ??
      (isHeaded || isUnderHeading ? estimatesIn(text, PAIRED, line) : undefined);
    const isHeading = isHeaded && text === '' && i + 1 < lines.length;
    isUnderHeading = isHeading || (isUnderHeading && found !== undefined);
    if (found) estimates.push(...found);
    else if (!isHeading) rest.push(line);
  }
  return { rest, estimates };
}

/** Undefined unless the text holds nothing else. */
function estimatesIn(text: string, pattern: RegExp, { number }: Line): Estimate[] | undefined {
  const matches = text.length > LONGEST_LINE ? [] : [...text.matchAll(pattern)];
  const last = matches.at(-1);
  if (!last || last.index + last[0].length < text.length) return undefined;
  return matches.map(([, name, value]) => ({ name, text: value, place: { line: number } }));
}
