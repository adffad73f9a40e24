// Vitest runs this anew for each file, whereas what it imports is loaded once.
import '../../../src/topics/all.ts';
import '../../../src/topics/any-angle/zh.ts';
import '../../../src/topics/flow/zh.ts';
import '../../../src/topics/doors/zh.ts';
import '../../../src/topics/ladder/zh.ts';
import '../../../src/topics/sliding/zh.ts';
