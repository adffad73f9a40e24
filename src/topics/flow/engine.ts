import { addSearch } from '../../engine/catalogue.ts';
import { OBJECTIONS } from '../../engine/search/faults.ts';
import { TOPICS } from '../../engine/topics.ts';
import { flowField } from './flow-field.ts';

export interface FlowFaults {
  /** `because` is the map's kind, by which the playground knows not to offer it. */
  'flow-needs-cells': { because: string };
  'flow-needs-goal': object;
}

declare module '../../engine/input-error.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface TopicFaults extends FlowFaults {}
}

TOPICS.flow = { algorithm: [flowField.name] };
addSearch(flowField);
OBJECTIONS['flow-needs-cells'] = OBJECTIONS['flow-needs-goal'] = true;
