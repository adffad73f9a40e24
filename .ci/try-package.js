// Installs the built package's tarball in an empty folder, and uses it as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/shell.js';

const folder = mkdtempSync(join(tmpdir(), 'mazewise-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** @type {(program: string, args: string[], cwd?: string) => string} */
const output = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: 'utf8' });
/** @type {(command: string) => string} */
const mazewise = (command) => output('npx', ['--no', '--', 'mazewise', ...command.split(' ')]);
/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(folder, name), text);

function install() {
  const args = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  const tarball = output('npm', args, root).trim().split('\n').at(-1);
  write('package.json', '{ "private": true, "type": "module" }');
  output('npm', ['install', '--no-audit', '--no-fund', `./${tarball}`]);
  assert(!existsSync(join(folder, 'node_modules/astro')), 'The package must not need Astro.');
}

function tryCommands() {
  write('maze.txt', mazewise('generate --size 5x1'));
  assert.equal(JSON.parse(mazewise('solve maze.txt --json')).cost, 4);
  assert.match(mazewise('solve maze.txt --steps'), /take the least/);
  write('row.map', 'type octile\nheight 1\nwidth 3\nmap\n...\n');
  write('row.scen', 'version 1\n0 row.map 3 1 0 0 2 0 2\n');
  assert.equal(JSON.parse(mazewise('check row.map row.scen --json')).matched, 1);
}

/** The manual's example must pass the type checker, and print what its comments say. */
function tryLibrary() {
  const example = readFileSync(join(root, 'docs/api.md'), 'utf8').split(/```(?:js)?\n/)[1];
  const promised = [...example.matchAll(/; \/\/ (.+)/g)].map(([, text]) => `${text}\n`);
  write('example.js', example);
  assert.equal(output(process.execPath, ['example.js']), promised.join(''));

  write('typed.ts', `${example}// @ts-expect-error\nsolve(problem, { algorithm: 'none' });\n`);
  const compiler = join(root, 'node_modules/typescript/bin/tsc');
  output(process.execPath, [compiler, '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts']);
}

async function tryServing() {
  const server = spawn(join(folder, 'node_modules/.bin/mazewise'), ['--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [home] = /http\S+/.exec(String(greeting)) ?? [];
    const wanted = new Set([home, `${home}sw.js`, `${home}search/zh/pagefind.js`]);
    // No page links to the workers, the editor or Python.
    const assets = readdirSync(join(root, 'dist/_astro'), { recursive: true, encoding: 'utf8' });
    for (const path of assets)
      if (/\.(m?js|wasm|zip)$/.test(path)) wanted.add(`${home}_astro/${path}`);
    for (const url of wanted) {
      const response = await fetch(String(url));
      assert.equal(response.status, 200, `${url} is missing.`);
      const links = (await response.text()).matchAll(/ (?:href|src)="(\/[^"#]*)/g);
      for (const [, path] of links) wanted.add(new URL(path, home).href);
    }
    assert(wanted.has(`${home}zh/lessons/a-star/`), 'The home page leads to no lessons.');
    assert(wanted.has(`${home}zh/code/`), 'No page leads to /code/.');
  } finally {
    server.kill();
  }
}

install();
tryCommands();
tryLibrary();
await tryServing();
console.log(`The package installs and works on Node ${process.versions.node}.`);
