// What pseudocode keeps in every language.

const KEYWORDS = 'while|if|else|for each|for|return|repeat|until|continue';
const VARIABLES = [
  'start|goal|graph|frontier|stack|current|next|newG|cameFrom|cost|order',
  'forward|backward|best|meet|leastF|leastB|chamber|heap|value|least|limit|depth|round|arrow|via',
].join('|');

/** Keywords, variables, and the name of a procedure in its first line. */
export const PSEUDOCODE_WORDS = new RegExp(`^[\\w*]+(?=\\()|\\b(${KEYWORDS}|${VARIABLES})\\b`, 'g');

export const keptIn = (line: string) =>
  (line.match(new RegExp(`\\b(${KEYWORDS})\\b|\\w+\\[\\w+\\]|[←<≤≥=+∞]`, 'g')) ?? []).sort();
