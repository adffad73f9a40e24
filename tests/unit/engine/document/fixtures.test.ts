import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../../src/engine/document/read-document.ts';
import { unpackDocument } from '../../../../src/engine/document/unpack.ts';
import { readFile } from '../../../../src/engine/formats/read-file.ts';
import { describeFault } from '../../../../src/i18n/en/file-faults.ts';
import { describeFault as inChinese } from '../../../../src/i18n/zh/file-faults.ts';
import { isChineseFault } from '../../support/chinese.ts';
import { faultOf, rejectionOf } from './samples.ts';
import { VERSION_1 } from './version-1.ts';

const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, 'utf8');

describe.each(Object.entries(VERSION_1))('a version 1 %s', (kind, document) => {
  const [file, save, link] = ['json', 'save.txt', 'link.txt'].map((end) =>
    fixture(`${kind}.${end}`),
  );

  it('opens from a file, a save and a link', async () => {
    expect(readDocument(file)).toEqual(document);
    expect(await unpackDocument(save)).toEqual(document);
    expect(await unpackDocument(new URL(link).hash)).toEqual(document);
  });

  it('is told from a map, however its text was saved', async () => {
    for (const text of [file, save, link]) {
      const windows = `\ufeff\r\n${text.replaceAll('\n', ' \r\n')}`;
      const utf16 = () => Buffer.from(windows, 'utf16le');
      for (const source of [text, windows, Buffer.from(windows), utf16(), utf16().swap16()]) {
        expect(await readFile(source)).toEqual({ kind: 'document', document });
      }
    }
  });

  it('opens from a link that has been through mail', async () => {
    const escaped = save.replace(/[-_.]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    const wrapped = link.replace(/.{72}/g, '$&\r\n> ');
    for (const text of [escaped, wrapped, `<${link.trim()}>`, `${link.trim()}).`]) {
      expect(await readFile(text)).toEqual({ kind: 'document', document });
    }
  });

  it('is refused if its link is cut short anywhere', async () => {
    for (let length = 'v1.'.length; length < save.length; length++) {
      expect(await rejectionOf(unpackDocument(save.slice(0, length)))).toEqual({
        code: 'damaged-link',
      });
    }
  });

  it('is never misread if one character of its link changes', async () => {
    for (let i = 'v1.'.length; i < save.length; i++) {
      const changed = save.slice(0, i) + (save[i] === 'x' ? 'Q' : 'x') + save.slice(i + 1);
      const fault = await rejectionOf(
        unpackDocument(changed).then((opened) => expect(opened).toEqual(document)),
      );
      if (fault) expect(fault.code).toBe('damaged-link');
    }
  });
});

describe('a broken set-up file', () => {
  it.each(
    [
      ['grid', '"version": 1', '"version": 3', 'version 3 of the format'],
      ['grid', '"version": 1', '"version": "1"', '"version" should be one of 1, 2'],
      ['grid', '"mazewise"', '"other"', 'not a set-up file'],
      ['grid', '"version": 1,', '"version": 1', 'Line 4, column 3: unexpected'],
      ['grid', '[0,0]', '[0,0,]', 'Line 4, column 17: unexpected "]"'],
      ['grid', /"runs".*/s, '"ru', 'Line 6: the JSON stops'],
      ['grid', /"runs".*/s, '"runs": [\r\n\r\n', 'Line 6: the JSON stops'],
      ['grid', '[0,0]', '[NaN,0]', 'Line 4, column 13: unexpected "NaN"'],
      ['grid', '"start"', '\u00a0"start"', 'Line 4, column 3: unexpected "<U+00A0>"'],
      ['grid', '"start": [0,0],', '', '"start" is missing'],
      ['grid', '"water"', '"watter"', '"map.watter" is not part'],
      ['grid', '"grid"', '"hex"', '"map.kind" should be one of'],
      [
        'grid',
        '"width": 4',
        '"width": 2000000000',
        '"map.width" should be a whole number from 1 to the limit of 2',
      ],
      ['grid', '"height": 3', '"height": 4', '"map.rows" should have 4 items'],
      ['grid', '..#9', '..#', '"map.rows[0]" is 3 wide, but the map is 4'],
      ['grid', '..#9', '..x9', '"map.rows[0]" has "x" at x = 2'],
      ['grid', '250', '-250', '"map.rows[1]" has "-250" at x = 3'],
      ['grid', '250', '1e7', '"map.rows[1]" has "1e7"'],
      ['grid', '.~..', '.w..', '"map.water[0]" has "w"'],
      ['grid', '[0,0]', '[4,0]', '"start" is the cell 4,0, which is outside the map'],
      ['grid', '[0,0]', '[0.5,0]', '"start" should be a cell'],
      ['grid', '[3,0]', '[2,0]', '"goals[1]" is the cell 2,0, which is a wall'],
      ['grid', '[3,0]', '[3,2]', '"goals[1]" repeats'],
      ['grid', 'dijkstra', 'constructor', '"runs[0].algorithm" should be one of'],
      ['grid', 'dijkstra', 'backtracker', '"runs[0].algorithm" is a maze generator'],
      ['grid', 'WSEN', 'WSEE', '"runs[0].order" should be N, E, S and W'],
      ['grid', '"moves":8', '"moves":5', '"runs[0].moves" should be one of 4, 6, 8'],
      ['grid', '1.5', '-1', '"runs[1].weight" should be a number from 0'],
      ['grid', 'lifo', 'last', '"runs[0].ties"'],
      ['grid', 'max(', 'x'.repeat(10_000), '"runs[1].heuristic" is longer than the limit'],
      ['grid', /\{"algorithm.*,\n/, '$&$&$&$&', '"runs" should have from 1 to the limit of 4'],
      ['grid', '"position":4', '"position":-1', '"view.position"'],
      ['grid', '"position":4', '"position":4,"run":4', '"view.run"'],
      ['maze', '4294967295', '4294967296', '"maze.seed"'],
      ['maze', '0.25', '1.25', '"maze.loops"'],
      ['maze', '"generator":"backtracker"', '"generator":"bfs"', '"maze.generator"'],
      ['maze', '|_.', '._.', `"map.rows[0]" leaves a gap in the maze's outer wall at x = 0`],
      ['maze', '|_.', '|..', '"map.rows[0]" leaves a gap'],
      ['maze', '|#|', '|#.', '"map.rows[1]" leaves a gap'],
      ['maze', 'L_L', 'L_|', '"map.rows[2]" leaves a gap'],
      ['maze', '[1,2]', '[1,1]', '"start" is the cell 1,1, which is a wall or outside'],
      ['network', '"name":"北京"', '"name":"São Paulo"', '"map.nodes[1].name" repeats'],
      ['network', '"to":"北京"', '"to":"Lima"', '"map.edges[0].to" names "Lima"'],
      ['network', '"h":1', '"h":-1', '"map.nodes[0].h"'],
      ['network', '"cost":3', '"cost":1e999', '"map.edges[0].cost"'],
      [
        'network',
        '"nodes": [',
        `"nodes": [${'0,'.repeat(2000)}`,
        '"map.nodes" should have from 1 to the limit',
      ],
      [
        'network',
        '"edges": [',
        `"edges": [${'0,'.repeat(20_000)}`,
        '"map.edges" should have from 0 to the limit',
      ],
    ].map(([kind, old, changed, message]) => ({ kind, old, changed, message })),
  )('says $message', ({ kind, old, changed, message }) => {
    const text = fixture(`${kind}.json`).replace(old, changed);
    expect(describeFault(faultOf(() => readDocument(text)))).toContain(message);
    expect(inChinese(faultOf(() => readDocument(text)))).toSatisfy(isChineseFault);
  });
});

describe('readFile', () => {
  it('does not take a spoilt set-up file for a map', async () => {
    const file = fixture('grid.json');
    expect((await rejectionOf(readFile(file.replace('mazewise', 'Mazewise')))).code).toBe(
      'not-a-document',
    );
    expect(await rejectionOf(readFile(`// Mine\n${file}`))).toMatchObject({
      text: '// Mine',
      line: 1,
    });
  });

  it('tells maps and scenarios from document', async () => {
    expect((await readFile('S.G')).kind).toBe('map');
    expect((await readFile(`S G 1\nG H 2\n# ${fixture('grid.link.txt')}`)).kind).toBe('map');
    expect((await readFile('v1.east v1.west 1\nv1.west G 2')).kind).toBe('map');
    const { scenarios } = await readFile(
      'Arena runs\r\n\r\nversion 1\r\n0 a.map 4 3 0 0 3 2 5\r\n',
    );
    expect(scenarios).toMatchObject([{ line: 4, goal: { x: 3, y: 2 }, cost: 5 }]);
  });
});
