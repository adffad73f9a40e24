import { runInNewContext } from 'node:vm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROGRAM_LIMITS } from '../../../../src/engine/program/program.ts';
import { Replay, resultOf } from '../../../../src/engine/program/replay.ts';
import { isHolder, pairsOf } from '../../../../src/engine/program/values.ts';
import { Random } from '../../../../src/engine/random.ts';
import { runJavaScript } from './support/run-javascript.ts';

/** Two open cells side by side, with a dearer second edge, and a wall. */
const CELLS = {
  keys: [
    [0, 0],
    [0, 1],
    [0, 2],
  ],
  edges: [
    [
      [1, 2],
      [1, 5],
    ],
    [[0, 1]],
    null,
  ],
  h: [7, 0, 0],
  start: 0,
  goal: 1,
  grid: [[0, 0, 1]],
};

async function run(source, call = 'f()', { language = 'javascript', ...rest } = {}) {
  const request = { inputs: [CELLS], isTraced: true, steps: 20_000, ...rest };
  return (await runJavaScript({ program: { language, source, call }, ...request })).at(-1);
}

function plain(value) {
  if (!isHolder(value)) return value;
  if (value.kind === 'list') return value.items.map(plain);
  if (value.kind === 'set') return { set: value.items.map(plain) };
  const pairs = pairsOf(value).map((pair) => pair.map(plain));
  return value.kind === 'dict' ? { map: pairs } : Object.fromEntries(pairs);
}

async function resultOfRun(...given) {
  const report = await run(...given);
  expect(report.failure).toBeUndefined();
  return plain(resultOf(report));
}

/** Each step as its line, its calls and the last one's variables. */
function story(report) {
  const replay = new Replay(report);
  return report.steps.map((_, step) => {
    const { line, frames } = replay.stateAt(step);
    return [
      line,
      frames
        .slice(1)
        .map(({ name }) => name)
        .join('>'),
      plain(frames.at(-1)),
    ];
  });
}

describe('steps', () => {
  test('follow each line, call and return, with only the variables in scope', async () => {
    const source = `const limit = 1;
      function twice(n) {
        return 2 * n;
      }
      function f() {
        let sum = 0;
        for (const x of [3])
          sum += twice(x);
        if (sum > limit) {
          const sum = 'inner';
        }
        return sum;
      }`;
    expect(story(await run(source))).toEqual([
      [0, '', { limit: 1 }],
      [5, 'f', {}],
      [6, 'f', { sum: 0 }],
      [7, 'f', { sum: 0, x: 3 }],
      [2, 'f>twice', { n: 3 }],
      [3, 'f>twice', { n: 3 }],
      [8, 'f', { sum: 6, x: 3 }],
      [9, 'f', { sum: 6 }],
      [10, 'f', { sum: 'inner' }],
      [12, 'f', { sum: 6 }],
    ]);
  });

  test('show this, private fields and what a closure holds', async () => {
    const source = `class A { #n = 1; add() { this.#n += one(); return this.#n } }
      class B extends A { items = [2]; constructor() { super(); this.add(); } }
      function one() { return 1 }
      const tick = (() => { let count = 0; return function tick() { count++; } })();`;
    expect(story(await run(source, 'new B()')).at(-1)[2]).toEqual({
      this: { items: [2], '#n': 2 },
    });
    expect(story(await run(source, 'tick()')).at(-1)[2]).toEqual({ count: 1 });
  });

  test('take a generator off the stack while it waits', async () => {
    const source = 'function* g() {\nyield 1;\n}\nfunction f() {\nfor (const x of g())\nx;\n}';
    expect(story(await run(source)).map(([line, calls]) => `${line} ${calls}`)).toEqual([
      '0 ',
      '4 f',
      '1 f>g',
      '2 f>g',
      '5 f',
      '6 f',
      '2 f>g',
      '3 f>g',
      '7 f',
    ]);
  });

  test('leave out comparisons and lambdas, which still count as work', async () => {
    const report = await run(`function order(a, b) { const d = a - b; return d }
      function f() { return [3, 1, 2].sort(order).map((x) => x).filter(function (x) { return x }) }`);
    expect(story(report).map(([line]) => line)).toEqual([0, 2, 2]);
    expect(report.work).toBeGreaterThan(10);
  });

  test('end on the line that threw, with the calls as they were', async () => {
    const report = await run(`function g(a) {\nreturn a.b.c;\n}\nfunction f() {\ng({});\n}`);
    expect(report.failure).toMatchObject({ kind: 'exception', name: 'TypeError', line: 2 });
    expect(story(report).at(-1)).toEqual([2, 'f>g', { a: {} }]);
  });

  const WRITES = `list.push(V) | list.pop() | list.shift() | list.unshift(V, V) | list[N] = V
    | list.splice(N, 1, V, V) | list.length = N | list.reverse() | list.fill(V, N) | list = [...list, V]
    | [list[0], list[N]] = [list[N], list[0]] | Array.prototype.push.call(list, V) | delete list[N]
    | map.set(N, V) | map.delete(N) | map.clear() | (map.delete(N), map.set(N, V)) | set.add(N)
    | set?.delete(N) | (set.add(N), set.add(N), set.delete(N)) | record['k' + N] = V | record[[N, 1]] ??= V
    | delete record['k' + N] | Object.assign(record, { z: V }) | ({ a: record.a } = { a: V })
    | typed[N]++ | typed.sort() | typed.set([N, N]) | shared.push(N) | shared[0] = N | count++
    | [1, 2].forEach((x) => (record[x] = V)) | for (record.last of [V]); | bump() | outer = V`.split(
    '|',
  );
  const VALUES = ['N', '"s"', 'null', 'shared', '[N, [N]]', '{ x: N }', 'same(N)', 'new Set([N])'];

  test('hold what a deep copy holds after every kind of write, in both directions', async () => {
    const random = new Random(17);
    const pick = (list) => list[random.below(list.length)];
    const names = '{ list, map, set, record, typed, count, outer, shared }';
    for (let trial = 0; trial < 25; trial++) {
      const lines = Array.from({ length: 80 }, () => {
        const write = pick(WRITES).replace(/\bV\b/g, () => pick(VALUES));
        return `${write.replace(/\bN\b/g, () => random.below(4))}; console.log(copy(${names}));`;
      });
      const report = await run(`let outer = 0; const shared = [];
        const copy = (all) => JSON.stringify(all, (_, it) => it instanceof Map ? { map: [...it] }
          : it instanceof Set ? { set: [...it] } : it instanceof Int8Array ? [...it] : it ?? null);
        function same(x) { const y = x; return y }
        function f() {
          let list = [], map = new Map(), set = new Set(), record = {}, typed = new Int8Array(4), count = 0;
          function bump() { count += 2 }
          ${lines.join('\n')}
        }`);
      expect(report.failure).toBeUndefined();
      const replay = new Replay(report);
      const prints = [...report.steps.keys()].filter(
        (i) => report.steps[i][2] > report.steps[i - 1]?.[2],
      );
      expect(prints).toHaveLength(lines.length);
      for (const step of [...prints, ...prints.toReversed()]) {
        const { frames, output } = replay.stateAt(step);
        expect({ ...plain(frames[0]), ...plain(frames[1]) }).toEqual(
          JSON.parse(output.split('\n').at(-2)),
        );
      }
    }
  });
});

test.each([
  'let s=0;a:for(let i=0;i<3;i++)for(let j=0;;j++){if(j>i)continue a;else if(i==2)break a;s+=j+1}return s',
  'function g(n,...r){if(n==0)throw r;try{return g(n-1,n,...r)}catch(e){if(n<3)throw e;return[n,e]}}return g(4)',
  'let n=0;function g(k){if(k<2)return k;return g(k-1)+g(k-2)}const plain=g;g=k=>{n++;return+plain(k)};return[g(6),n]',
  'class A{k=2;go(n){if(!n)return[];return[this.k,...this.go(n-1)]}}class B extends A{go(n){return[0,...super.go(n)]}}return new B().go(2)',
  'function g(n,s){var s=s||[];s.push(n);if(n)g(n-1,s);return s}const h=n=>{if(n)return[n].map(k=>h(k-1)).concat(h(0));return 0};return[g(2),h(2)]',
  'let i=0;do i++;while(i<3)\nreturn"n"+i+`${i+1}`',
  'const fs=[];for(let i=0;i<3;i++)fs.push(()=>i);return fs.map(g=>g())',
  'let r=[];for(const k of[1,2,3])switch(k){case 1:let a=1;r.push(a);case 2:r.push(k);break;default:r.push(0)}return r',
  'let x=1;{const g=()=>x;try{g()}catch(e){return e.name}let x=2}',
  'function g(){try{throw 1}catch{return 2}finally{n++}}var n=0;return[g(),g(),n]',
  'function*g(){const a=yield\nyield*[a,2];return 3}const i=g();i.next();return[i.next(7).value,...i]',
  'return(async()=>{let s=0;async function*g(){yield await 1;yield 2}for await(const x of g())s+=x;return s})()',
  'class A{static n=1;static{A.n++}#p=0;get p(){return this.#p}set p(v){this.#p=v*2}has(o){return #p in o}}const a=new A;a.p=2;a.p++;return[a.p,A.n,a.has(a)]',
  'class Q extends Array{top(){return super.at(-1)}}const q=new Q;q.push(4);return[q.top(),[].constructor===Array]',
  'total=0;for(i=0;i<3;i++)total+=i;for(k in{a:1});({z=4}={});return{total,k,z,t:typeof nothing}',
  'function g(a,b=()=>a,{c,...d}={c:1,e:2},...e){return[b(),c,d,e,arguments.length]}return g(5)',
  'const o={a:{b:1},m(){return this.a.b}};(o.a).b+=1;delete o?.x;o.n?.();return(0,[o.m(),010,String.raw`a\\n${1}`])',
  'const g=()=>({a:1}),h=()=>(1,2);if(g())return[g(),h(),g.name];else;',
  'var a=1\nvar b=a\n++b\nif(b)a=5\nelse a=6\nfunction g(){return}\nreturn[a,b,g()===undefined] // end\n',
  'return[JSON.stringify({a:[1],b:undefined,c:new Date(0)},null,1),Array.from({length:2},(_,i)=>i),[[1],[[2]]].flat(2),Math.max(...new Set([1,2]).values()),[..."ab"]]',
])('marks do not change what code does: %s', async (body) => {
  const source = `function f(){${body}}`;
  const unmarked = JSON.parse(JSON.stringify(await runInNewContext(`${source};f()`)));
  for (const isTraced of [true, false])
    expect(await resultOfRun(source, 'f()', { isTraced })).toEqual(unmarked);
});

describe('a program as people write it', () => {
  const F = 'function f() { return 1 }';
  test.each([
    `export ${F}`,
    `export default ${F}`,
    `${F}\nexport default f\nexport { f as g }`,
    'export const f = () => 1',
    `module.exports = ${F}`,
    'module.exports = { f() { return 1 } }',
    'exports.f = () => 1',
    'var f = function () { return 1 };',
    `\uFEFF#!/usr/bin/env node\n'use strict';${F}`,
    `${F}\nif (require.main === module) throw 1`,
    `(function (root, make) { if (typeof define === 'function') define(make); else if (typeof module === 'object') module.exports = make(); else root.x = make() })(this, function () { ${F}; return { f } })`,
    `(function () { window.f = ${F} })()`,
    `import unused from 'x'; const { nor } = require('y'), one = 1; const f = () => one`,
    `const c = document.querySelector('c'), pen = c.getContext('2d'); pen.fill(); const f = () => 1`,
    `${F}\nconst [a, b] = prompt().split(' '); console.log(a.length); process.exit(0)`,
    `const fs = require('fs'); ${F}\nconst lines = fs.readFileSync(0)`,
    `${F}\nwindow.addEventListener('load', f); setInterval(f, 10)`,
    'async function f() { await new Promise((go) => setTimeout(go, 1e6)); return 1 } await f()',
  ])('runs: %s', async (source) => expect(await resultOfRun(source)).toBe(1));

  test('may be TypeScript, whose lines keep their numbers', async () => {
    const source = `import type { A } from 'a';\nimport { B } from 'b';\nenum Way { N, E }
      interface P {\nx: B }\nclass C<T> { y: number; constructor(private x: T) {} }
      export function f(a?: A) {\nif (a) throw new Error('no');\nreturn [Way.E, new C(2)] as const }`;
    const options = { language: 'typescript' };
    expect(await resultOfRun(source, 'f()', options)).toEqual([1, { x: 2, y: null }]);
    expect((await run(source, 'f(1 as any);', options)).failure.line).toBe(8);
  });

  test('may have a demonstration that rejects', async () => {
    // A worker only logs this, where Node would end the process.
    const ignore = () => {};
    process.on('unhandledRejection', ignore);
    onTestFinished(() => process.off('unhandledRejection', ignore));
    expect(await resultOfRun(`${F}\n(async () => { await 0; document.write(f()) })()`)).toBe(1);
    await new Promise(setImmediate);
  });

  test('prints readable values, each at its step', async () => {
    const report = await run(`console.log('top %d', 1, 'x');
      function f() { const o = { a: [1, 'b'], m: new Map([[1, new Set([2])]]) }; o.o = o; console.warn(o); console.time() }`);
    expect(new Replay(report).stateAt(0).output).toBe('top 1 x\n');
    expect(report.output).toBe(
      "top 1 x\n{ a: [ 1, 'b' ], m: Map(1) { 1 => Set(1) { 2 } }, o: [Circular] }\n",
    );
  });

  test('starts afresh on each input, and leaves the built-ins as they were', async () => {
    const before = [Array.prototype.push, Math.random, JSON.stringify, structuredClone];
    const source = 'Array.prototype.mine = 1; window.n = (window.n ?? 0) + 1';
    const program = { language: 'javascript', source, call: '[n, Math.random()]' };
    const [a, b] = await runJavaScript({
      program,
      inputs: [CELLS, CELLS],
      isTraced: true,
      steps: 9,
    });
    expect(plain(resultOf(a))).toEqual([1, expect.any(Number)]);
    expect(b).toEqual(a);
    expect([Array.prototype.push, Math.random, JSON.stringify, structuredClone]).toEqual(before);
    expect('mine' in []).toBe(false);
  });
});

test.each([
  [
    '[start, neighbors([0, 0])[0] === goal, edges("0,1"), h(start), grid]',
    [[0, 0], true, [[[0, 0], 1]], 7, [[0, 0, 1]]],
  ],
  ['[start, graph, own()]', ['0,0', { '0,0': { '0,1': 2 }, '0,1': { '0,0': 1 } }, 'mine']],
  ['new Set([1, -Infinity]).values()', [1, -Infinity]],
  ['[own()].concat(2).reverse()', [2, 'mine']],
])('the Call %s', async (call, result) => {
  expect(await resultOfRun('const start = "mine", own = () => start', call)).toEqual(result);
});

test.each([
  ['\nlet = = 1', 'f()', { kind: 'syntax', line: 2 }],
  ['\n\nwith (a) {}', 'f()', { kind: 'syntax', line: 3 }],
  ['', 'f(', { kind: 'syntax', message: 'Unexpected token' }],
  ['', 'f()', { kind: 'exception', name: 'ReferenceError', message: 'f is not defined' }],
  ['\ntypo()', '1', { kind: 'exception', name: 'ReferenceError', line: 2 }],
  ['const f = (a) =>\na.b', 'f()', { kind: 'exception', name: 'TypeError', line: 2 }],
  ['function f() { try {\nthrow "no" } finally {\nf.x = 1 } }', 'f()', { message: 'no', line: 2 }],
  ['const f = () => new Promise(() => {})', 'f()', { kind: 'exception' }],
  [
    '\nimport H from "heap"\nconst f = () => new H()',
    'f()',
    { kind: 'import', module: 'heap', line: 2 },
  ],
  ['const { H } = require("heap")\nnew H()', '1', { kind: 'import', module: 'heap', line: 1 }],
  [
    'function f() {\ntry { require("fs") } catch {} }',
    'f()',
    { kind: 'import', module: 'fs', line: 2 },
  ],
  ['const f = () => import("x")', 'f()', { kind: 'import', module: 'x' }],
  ['function f() {\nprompt() }', 'f()', { kind: 'input', line: 2 }],
])('a failure has its kind and line: %s', async (source, call, failure) => {
  const report = await run(source, call);
  expect(report.failure).toMatchObject(failure);
  if (!source) expect(report.failure.line).toBeUndefined();
  expect(new Replay(report).stateAt(0).frames).toHaveLength(1);
});

describe('limits', () => {
  const limitOf = async (body, options) =>
    (await run(`function f() { ${body} }`, 'f()', options)).failure?.limit;

  test.each([
    ['steps', 'for (;;) try { while (true); } catch {} finally { continue }'],
    ['steps', 'const go = () => Promise.resolve().then(go); return go()'],
    ['steps', 'return (function* () { for (;;) yield 1 })()'],
    ['steps', 'return new Promise(() => setInterval(Math.abs, 1))'],
    ['output', 'for (;;) try { console.log("x".repeat(999)) } catch {}'],
    ['depth', 'try { f() } catch { f() } finally { f() }'],
    ['depth', 'const a = {}; a.toString = a.toLocaleString; try { `${a}` } catch {}'],
    ['reply', 'return "x".repeat(4e7)'],
  ])('%s cannot be outlasted: %s', async (limit, body) => {
    for (const isTraced of [true, false]) expect(await limitOf(body, { isTraced })).toBe(limit);
  });

  test('a trace that is too long keeps the steps that fit', async () => {
    const report = await run(
      'function f() { const s = "x".repeat(1e6); for (let i = 0; ; i++) { var t = [s] } }',
    );
    expect(report.failure.limit).toBe('reply');
    expect(JSON.stringify(report).length).toBeLessThan(PROGRAM_LIMITS.reply);
    expect(story(report).at(-1)[2].i).toBeGreaterThan(20);
  });

  test('recursion may pass through every cell of the largest map', async () => {
    const source = 'function f(n) { if (n === 1) return 1; return 1 + f(n - 1) }';
    expect(await resultOfRun(source, 'f(4096)')).toBe(4096);
    expect((await run(source, 'f(5001)')).failure).toEqual({
      kind: 'limit',
      limit: 'depth',
      line: 1,
    });
  });

  /* Each begins with most of the allowance charged but not taken, so that the test stays small. */
  test.each([
    'new Array(1e9).fill(0)',
    'Array.from({ length: 1e9 })',
    'Object.assign([], { length: 1e9 }).fill(0)',
    '[...Array.prototype.keys.call({ length: 1e9 })]',
    'list.concat(list)',
    '[...list]',
    'list.slice()',
    'list.map(Number)',
    'Array(1e4).fill(list).flat()',
    'Array(1e4).fill(list).flatMap((x) => x)',
    'text.split("")',
    'Array(1e4).fill(text).join()',
    '"ab".repeat(1e9)',
    '"".padEnd(1e9)',
    'JSON.stringify(Array(1e4).fill(list))',
    'JSON.parse(`[${list}]`)',
    'structuredClone([list])',
    'new Float64Array(1e5)',
    'new ArrayBuffer(1e6)',
    'new Set(list)',
    'new Map(list.entries())',
    '({ ...list })',
    'Object.entries(list)',
    'text += text',
    'text = text + text',
    '`${text}!`',
    '([, ...kept[0]] = list)',
    '([].length = 1e7)',
    'text.replaceAll("x", "yy")',
  ])('memory is metered: %s', async (expression) => {
    const body = `new ArrayBuffer(${PROGRAM_LIMITS.memoryBytes - 5e6});
      let kept = [], list = [...Array(1e4).keys()], text = 'x'.repeat(1e5);
      for (let i = 0; i < 100; i++) try { kept.push(${expression}) } catch {}`;
    expect(await limitOf(body, { isTraced: false })).toBe('memoryBytes');
    expect(await limitOf(body.replace(expression, '1'), { isTraced: false })).toBeUndefined();
  });

  test('a search may copy a long path for every neighbour of every cell', async () => {
    const body =
      'let path = []; for (let i = 0; i < 4 * 4096; i++) { const next = [...path, i]; if (i % 4 === 0) path = next }';
    expect(await limitOf(body, { isTraced: false, steps: PROGRAM_LIMITS.steps })).toBeUndefined();
  });
});
