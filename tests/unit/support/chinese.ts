const QUOTED = /"[^"]*"/g;
const NAMES = /Dijkstra|Theta|Bellman-Ford|Moving AI|Pacman|Mazewise/g;
// What a reader types into a file or a formula stays as it is.
const KEYWORDS = /\b(from,to,cost|node|start|goal|yes|no|map|true|false|abs|max|dx|dy)\b/g;

/** Whether a sentence is Chinese throughout, with every value filled in. */
export function isChinese(sentence) {
  const prose = sentence.replace(QUOTED, '').replace(NAMES, '');
  return /\p{Script=Han}.*[。！？]$/u.test(sentence) && !/[a-z]{2}|NaN/.test(prose);
}

export const isChineseFault = (message) => isChinese(message.replace(KEYWORDS, ''));
