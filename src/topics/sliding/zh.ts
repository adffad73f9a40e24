import './faults-zh.ts';
