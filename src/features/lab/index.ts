export { Advice } from './Advice.tsx';
export { Comparison } from './Comparison.tsx';
export { FormulaBar } from './FormulaBar.tsx';
export { LabPanel, LayerPicker } from './LabPanel.tsx';
export { WeightPlots } from './WeightPlots.tsx';
