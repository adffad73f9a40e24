// Code is written once, in English. A language gives its own words for the phrases in it.

/** Translations by their English. What has none is shown as it is written. */
export type Phrases = ReadonlyMap<string, string>;

export function addPhrases(phrases: Map<string, string>, lines: Record<string, string>): void {
  for (const [line, phrase] of Object.entries(lines)) phrases.set(line, phrase);
}

/** A line of pseudocode, at the same depth. */
export function translateLine(line: string, phrases: Phrases): string {
  return line.replace(/\S.*/, (text) => phrases.get(text) ?? text);
}

/** A comment, or else a string, which is captured because it may look like one. */
const SLASHES = /\/\*[^]*?\*\/|\/\/.*|('.*?'|".*?"|`[^]*?`)/g;
const COMMENTS = {
  python: /"""[^]*?"""|#.*|('.*?'|".*?")/g,
  javascript: SLASHES,
  typescript: SLASHES,
  csharp: SLASHES,
};
/** One line of a comment, without the marks that open and close it. */
const COMMENT_LINE = /[^\s#/*"].*?(?= *("""|\*\/)?$)/gm;

/** A program with each line of its comments translated, and nothing else changed. */
export function translateComments(
  code: string,
  language: keyof typeof COMMENTS,
  phrases: Pick<Phrases, 'get'>,
): string {
  return code.replace(
    COMMENTS[language],
    (found, string?: string) =>
      string ?? found.replace(COMMENT_LINE, (text) => phrases.get(text) ?? text),
  );
}
