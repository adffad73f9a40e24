// Embedding, presenting and exporting a figure, and worksheets.
import { num } from '../numbers.ts';

export const teach = {
  notReady: 'There is no finished run to embed or export. Let it finish, or correct the set-up.',
  range: {
    title: 'Steps to embed or export',
    from: 'From step',
    to: 'To step',
    backwards: 'The first step must come before the last.',
  },
  present: {
    keys: 'Page Down and Page Up step, as a clicker does, and Escape leaves.',
    keysUnstepped: 'Escape leaves.',
    start: 'Present full screen',
    controls: 'All controls',
    leave: 'Leave the presentation',
  },
  embed: {
    title: 'Embed',
    help: 'Paste this into a web page or a course site. It shows the run as it stands now.',
    helpAlone:
      'Paste this into a web page or a course site. It shows the figure as it first opens.',
    snippet: 'HTML to embed',
    copy: 'Copy the HTML',
    preview: 'Preview',
    copied: 'Copied.',
    copyByHand: 'The browser would not copy it. It is selected, so copy it by hand.',
    tooLong: 'This map is too large to fit in an address. Share it as a set-up file instead.',
    frameTitle: (subject: string) => `Mazewise: ${subject}`,
  },
  gif: {
    title: 'Animated GIF',
    help: (frames: number) => `For slides: ${num(frames)} frames, with a pause on the last.`,
    make: 'Download the GIF',
    making: 'Making the GIF…',
    cancel: 'Cancel',
    cancelled: 'Cancelled.',
    saved: (name: string) => `Saved ${name}.`,
    slow: 'A second a frame',
    step: (step: number) => `step ${num(step)}`,
    expansions: (expansions: number) => `${num(expansions)} expanded`,
    cost: (cost: number) => `cost ${num(cost)}`,
  },
  page: {
    title: 'Embedded figure',
    description: 'A search that can be stepped through, for use in another page.',
    needsScript: 'This figure needs JavaScript.',
    opening: 'Opening the figure…',
    empty: 'This address names no figure. Choose “Teach with this” in any figure to get one.',
    refused: 'This figure could not be opened.',
    badRange: (written: string) =>
      `“${written}” is not a range of steps. Write the first and then the last, as in steps=10-40.`,
    toPlayground: 'Open in the Mazewise playground',
    toLesson: 'Read the lesson on Mazewise',
    toSite: 'Go to Mazewise',
  },
};
