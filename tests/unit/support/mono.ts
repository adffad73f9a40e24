import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `.ci/run` installs Mono, and sets the variable so that its absence fails a test. */
export const skipsCSharp =
  !process.env.MAZEWISE_NEEDS_MONO && spawnSync('mcs', ['--version']).status !== 0;

/** Compiles some sources into one program, with warnings as errors, and returns what it prints. */
export function runCSharp(sources, input = '') {
  const folder = mkdtempSync(join(tmpdir(), 'mazewise-'));
  try {
    const files = sources.map((_, i) => `${i}.cs`);
    files.forEach((file, i) => writeFileSync(join(folder, file), sources[i]));
    const options = { cwd: folder, encoding: 'utf8' };
    execFileSync('mcs', ['-warnaserror', '-out:program.exe', ...files], options);
    return execFileSync('mono', ['program.exe'], { ...options, input });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
