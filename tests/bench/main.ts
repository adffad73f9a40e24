// Measures every budget that is a time or a size in memory: see docs/performance.md.
// Name parts to run only those, as in `npm run bench -- search mazes`.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { BESIDE } from './support/builds.ts';

const ENGINE_PARTS = ['search', 'mazes', 'seeking', 'scaling'];
const PARTS = [...ENGINE_PARTS, 'browser', 'editing', 'memory', 'first-step', 'programs', 'crowd'];

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part called "${unknown}". Choose from ${PARTS.join(', ')}.`);
  process.exit(2);
}

// The engine is timed bundled, as it is shipped. Running TypeScript directly loads WebAssembly,
// after which V8 checks every access to a typed array for a detached buffer.
const here = import.meta.dirname;
const bundles = join(here, '../../node_modules/.cache/bench');
await build({
  entryPoints: {
    ...Object.fromEntries(ENGINE_PARTS.map((name) => [name, join(here, `${name}.ts`)])),
    'one-size': join(here, 'support/one-size.ts'),
    'one-contender': join(here, 'support/one-contender.ts'),
    ...(BESIDE && { 'other-contender': resolve(BESIDE, 'tests/bench/support/one-contender.ts') }),
  },
  outdir: bundles,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});

const node = process.env.BENCH_NODE || process.execPath;
const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${version}`);
// A process each, so that no part inherits another's heap or compiled code.
for (const part of asked.length > 0 ? asked : PARTS) {
  const [program, script] = ENGINE_PARTS.includes(part)
    ? [node, join(bundles, `${part}.mjs`)]
    : [process.execPath, join(here, `${part}.ts`)];
  execFileSync(program, ['--expose-gc', script], { stdio: 'inherit' });
}
