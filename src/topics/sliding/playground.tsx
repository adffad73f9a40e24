import { NEW_MAPS } from '../../ui/controls/new-maps.ts';
import { newSpace } from '../state-space/new-space.tsx';
import { PuzzleForm } from './PuzzleForm.tsx';

NEW_MAPS.sliding = { label: ({ topics }) => topics.sliding.title, Form: newSpace(PuzzleForm) };
