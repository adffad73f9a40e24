import '../bidirectional/engine.ts';
import { addMistake } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';
import { stopWhenQueued, neverReopen, addHIntoG } from './best-first-mistakes.ts';
import { markOnPush } from './mark-on-push.ts';
import { markOnRemoval } from './mark-on-removal.ts';
import { stopAtFirstMeeting } from './stop-at-first-meeting.ts';

const mistakes = [
  stopWhenQueued,
  neverReopen,
  markOnPush,
  markOnRemoval,
  addHIntoG,
  stopAtFirstMeeting,
];

TOPICS.mistakes = { algorithm: mistakes.map(({ name }) => name) };
mistakes.forEach(addMistake);
