import { NEW_MAPS } from '../../ui/controls/new-maps.ts';
import { newSpace } from '../state-space/new-space.tsx';
import { LadderForm } from './LadderForm.tsx';

NEW_MAPS.ladder = { label: ({ topics }) => topics.ladder.title, Form: newSpace(LadderForm) };
