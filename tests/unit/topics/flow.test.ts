import { execFileSync, spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flowField as takeAway } from '../../../content/code/flow-field.ts';
import { resolveProps } from '../../../src/authoring/props.ts';
import { faultIn } from '../../../src/engine/input-error.ts';
import { NO_NODE, pathCost } from '../../../src/engine/maps/graph.ts';
import { paintCells } from '../../../src/engine/maps/grid/edit.ts';
import { WALL } from '../../../src/engine/maps/grid/grid.ts';
import { graphOf, laidOutFor } from '../../../src/engine/maps/map.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { Random } from '../../../src/engine/random.ts';
import { record } from '../../../src/engine/recording.ts';
import { costsTo } from '../../../src/engine/search/distance-field.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { lastStep } from '../../../src/engine/trace/trace.ts';
import { cursor, ui } from '../../../src/i18n/en/figures.ts';
import { Crowd, positionOf } from '../../../src/topics/flow/crowd.ts';
import { flowField } from '../../../src/topics/flow/flow-field.ts';
import { groundOf } from '../../../src/topics/flow/ground.ts';
import { describeStanding } from '../../../src/ui/map/describe-node.ts';
import { sceneAt } from '../../../src/ui/picture/scene.ts';
import { forAll, grids, mazes, problemsOn, samples } from '../support/arbitraries.ts';
import { grid, network } from '../support/cases.ts';
import { arcsOf, expectSameCosts, range } from '../support/oracle.ts';

const MOVEMENTS = [{ moves: 4 }, { moves: 8 }, { moves: 8, cutCorners: true }];

const squareTasks = fc.record({
  problem: problemsOn(fc.oneof(grids, mazes)).filter(({ goals }) => goals.length > 0),
  settings: fc.constantFrom(...MOVEMENTS).map((each) => ({ ...DEFAULT_SETTINGS, ...each })),
});

const hexMazes = fc
  .nat(1000)
  .map((seed) => resolveProps({ maze: '6x5', moves: 6, seed, loops: 0.2 }).problem.map);

const hexTasks = fc.record({
  problem: problemsOn(
    fc.oneof(
      grids.map((map) => laidOutFor(map, 6)),
      hexMazes,
    ),
  ).filter(({ goals }) => goals.length > 0),
  settings: fc.constant({ ...DEFAULT_SETTINGS, moves: 6 }),
});

const tasks = fc.oneof(squareTasks, hexTasks);

function fieldOf({ problem, settings = DEFAULT_SETTINGS }) {
  const recording = record(flowField, { problem, settings });
  const end = new Moment(recording, new Cursor(recording.trace), lastStep(recording.trace));
  const [g, arrows] = [end.column('g'), end.column('cameFrom')];
  return { g, arrows, ground: groundOf(problem, settings, arrows) };
}

/** Each arrow is a move whose cost is just what it takes off the true cost to a goal. */
function expectCheapestArrows({ problem, settings }, arrowOf) {
  const graph = graphOf(problem.map, settings);
  const exact = costsTo(graph, problem.goals);
  exact.forEach((cost, cell) => {
    const next = arrowOf(cell) ?? NO_NODE;
    if (cost === Infinity || problem.goals.includes(cell)) expect(next).toBe(NO_NODE);
    else expect(pathCost(graph, [cell, next]) + exact[next]).toBeCloseTo(cost, 8);
  });
  return exact;
}

describe('a flow field', () => {
  it('has the true cost and a cheapest move in every cell', async () => {
    await forAll(tasks, (task) => {
      const { g, arrows } = fieldOf(task);
      expectSameCosts([...g], [...expectCheapestArrows(task, (cell) => arrows[cell])]);
    });
  });

  it('gives the path from the cheapest of several starts', () => {
    const problem = { ...grid('S9..G..'), otherStarts: [6] };
    expect(solve(flowField, problem)).toMatchObject({ path: [6, 5, 4], cost: 2, expanded: 7 });
  });

  it('says why it needs cells and a goal', () => {
    const codeFor = (problem) => faultIn(() => solve(flowField, problem))?.code;
    expect(codeFor(network('S G 1'))).toBe('flow-needs-cells');
    expect(codeFor({ ...grid('S.G'), goals: [] })).toBe('flow-needs-goal');
  });
});

describe('the take-away flow field', async () => {
  const cases = (await samples(squareTasks, 150)).map(({ problem, settings }) => {
    // The oracle's moves cut no corners.
    const task = { problem, settings: { ...settings, cutCorners: false } };
    const { map, goals } = problem;
    const arcs = arcsOf(map, task.settings);
    const into = range(map.width * map.height).map((cell) =>
      arcs.filter(({ to }) => to === cell).map(({ from, cost }) => [from, cost]),
    );
    return { task, goals, into };
  });

  it('is right in TypeScript', () => {
    for (const { task, goals, into } of cases) {
      const arrows = takeAway(goals, (cell) => into[cell]);
      expectCheapestArrows(task, (cell) => arrows.get(cell));
    }
  });

  it.skipIf(spawnSync('python3', ['--version']).status !== 0)('is right in Python', () => {
    const program = `import json, sys; from flow_field import flow_field
print(json.dumps([flow_field(goals, into.__getitem__) for goals, into in json.load(sys.stdin)]))`;
    const output = execFileSync('python3', ['-B', '-c', program], {
      input: JSON.stringify(cases.map(({ goals, into }) => [goals, into])),
      env: { ...process.env, PYTHONPATH: 'content/code' },
      encoding: 'utf8',
    });
    const fields = JSON.parse(output);
    cases.forEach(({ task }, i) => expectCheapestArrows(task, (cell) => fields[i][cell]));
  });
});

describe('a crowd', () => {
  const FRAME = 1 / 60;
  const run = (crowd, seconds) => range(seconds * 60).forEach(() => crowd.advance(FRAME));
  const places = (crowd) => crowd.agents.map(positionOf);

  /** Walks for a while, and lists each time that an agent jumps, or is or goes where it may not. */
  function offences(crowd, { problem, settings }, ground) {
    const [graph, found] = [graphOf(problem.map, settings), []];
    const isMove = (from, to) =>
      from === to ||
      pathCost(graph, [from, to]) < Infinity ||
      // Close to a corner, one frame can carry an agent across two sides of a grid's cells.
      (problem.map.kind === 'grid' &&
        range(graph.nodeCount).some((via) => pathCost(graph, [from, via, to]) < Infinity));
    for (let frame = 0; frame < 40; frame++) {
      const before = places(crowd);
      crowd.advance(FRAME);
      places(crowd).forEach((at, i) => {
        const [from, to] = [ground.cellAt(before[i]), ground.cellAt(at)];
        if (to === NO_NODE) found.push({ inWall: at });
        if (crowd.agents[i].age === 0) return;
        if (Math.hypot(at.x - before[i].x, at.y - before[i].y) > 0.4) found.push({ jump: at });
        if (!isMove(from, to)) found.push({ from, to });
      });
    }
    return found;
  }

  it('never jumps or passes through a wall, however the map and the goal change', async () => {
    const check = ([task, seed]) => {
      const random = new Random(seed);
      const crowd = new Crowd(fieldOf(task).ground, seed, 30);
      let { problem } = task;
      for (let edit = 0; edit < 4; edit++) {
        const { ground } = fieldOf({ ...task, problem });
        crowd.follow(ground);
        expect(offences(crowd, { ...task, problem }, ground)).toEqual([]);
        const anyCell = () => ground.openCells[random.below(ground.openCells.length)];
        problem = { ...problem, goals: [anyCell()] };
        if (problem.map.kind === 'grid') problem = paintCells(problem, [anyCell()], WALL);
      }
    };
    await forAll(fc.tuple(tasks, fc.nat()), check, 250);
  });

  it("is 500 strong on the lesson's map, the same for a seed, and all arrive and set out again", () => {
    const { ground } = fieldOf(resolveProps({ map: 'market', moves: 8 }));
    const [crowd, twin, other] = [1, 1, 2].map((seed) => new Crowd(ground, seed));
    for (const each of [crowd, twin, other]) run(each, 20);
    expect(crowd.agents).toHaveLength(500);
    expect(places(twin)).toEqual(places(crowd));
    expect(places(other)).not.toEqual(places(crowd));
    expect(crowd.agents.filter(({ age }) => age === Infinity)).toEqual([]);
  });

  it('is slower on costly ground, in proportion', () => {
    const [dry, muddy] = ['S........G', 'S44444444G'].map((row) => {
      const { agents } = new Crowd(fieldOf({ problem: grid(row) }).ground);
      return agents.find(({ leg }) => leg.cell > 0 && leg.cell < 9).leg.seconds;
    });
    expect(muddy).toBeCloseTo(4 * dry);
  });

  it('turns as soon as the goal moves', () => {
    const problem = grid('S........G');
    const crowd = new Crowd(fieldOf({ problem }).ground);
    run(crowd, 1);
    crowd.follow(fieldOf({ problem: { ...problem, goals: [0] } }).ground);
    expect(crowd.agents.map(({ leg }) => leg.cell - leg.next)).toEqual(crowd.agents.map(() => 1));
  });

  it('waits where it is cut off, and goes on when the way opens', () => {
    const { ground } = fieldOf({ problem: grid('S...#..G') });
    const crowd = new Crowd(ground);
    const cutOff = crowd.agents.filter(({ leg }) => leg.cell < 4);
    run(crowd, 1);
    const before = cutOff.map(positionOf);
    run(crowd, 5);
    expect(cutOff.length).toBeGreaterThan(5);
    expect(crowd.agents.filter((agent) => crowd.isWaiting(agent))).toEqual(cutOff);
    expect(cutOff.map(positionOf)).toEqual(before);
    crowd.follow(fieldOf({ problem: grid('S......G') }).ground);
    run(crowd, 6);
    expect(cutOff.filter(({ age }) => age === Infinity)).toEqual([]);
  });
});

it('says of a cell where the field leads on to, and not where it came from', () => {
  const recording = record(flowField, { problem: grid('S.G'), settings: DEFAULT_SETTINGS });
  const moment = new Moment(recording, new Cursor(recording.trace), lastStep(recording.trace));
  const words = { ...cursor, legend: ui.legend };
  expect(describeStanding(sceneAt(moment, 'g'), moment, 1, words)).toEqual([
    'done',
    'g 1',
    'on to C1',
  ]);
});
