// Which sentence each line of the flow field takes.
import { cases, nextG, TOPIC_CASES } from '../../i18n/step-cases.ts';

export const FLOW_CASES = {
  isBetter: cases((moment) => {
    if (nextG(moment) === Infinity) return 'first';
    return moment.holds ? 'better' : 'worse';
  }),
  noPath: cases(({ recording }) => (recording.solution?.found ? 'reaches' : 'cutOff')),
};

TOPIC_CASES['flow-field'] = FLOW_CASES;
