import './faults-en.ts';
