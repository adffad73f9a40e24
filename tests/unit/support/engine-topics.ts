// Vitest runs this anew for each file, whereas what it imports is loaded once.
import { globSync } from 'node:fs';
import '../../../src/topics/all.ts';

for (const file of globSync('src/topics/*/zh.ts')) await import(`../../../${file}`);
