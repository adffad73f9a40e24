import { island } from '../../ui/island.ts';
import { type LabFigureProps, LabStage } from './Lab.tsx';
import { WeightPlots } from './WeightPlots.tsx';

/** The lab with its plots of weight, which a lesson without them does not load. */
export default island(function PlottedLab({ plot = [], ...lab }: LabFigureProps) {
  return <LabStage {...lab} below={(store) => <WeightPlots store={store} opening={plot} />} />;
});
