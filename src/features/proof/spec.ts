import { demand, onlyProps } from '../../authoring/checks.ts';
import { MAP_PROPS, type MapProps } from '../../authoring/props.ts';
import { toPlain } from '../../engine/document/plain-setup.ts';
import { tasksOf } from '../../engine/document/setup.ts';
import { recordWithFindings } from '../../engine/findings.ts';
import { nodeName } from '../../engine/maps/map.ts';
import { aStar } from '../../engine/search/a-star.ts';
import { num } from '../../i18n/numbers.ts';
import { resolveSetup } from '../figure/spec.ts';
import type { ProofSpec } from './ProofFigure.tsx';
import { type Proof, type ProofNode, type ProofStep, prove } from './proof.ts';
import type * as english from '../../i18n/en/proof.ts';

type ProofWords = typeof english.proof;

/** Works out every sentence as the site is built, so that no browser loads the proof's words. */
export function proofSpec(props: MapProps, { sentences, ...words }: ProofWords): ProofSpec {
  onlyProps(props, MAP_PROPS);
  const setup = resolveSetup(props, ['a-star']);
  const [task] = tasksOf(setup);
  const { appraisal } = recordWithFindings(aStar, task);
  demand(task.problem.map.kind === 'network', 'A proof is drawn on a network. Choose such a map.');
  demand(!!appraisal?.cheapest.found, 'A proof needs a path from the start to the goal.');
  demand(
    !!appraisal?.verdict.admissible && task.settings.reopen,
    'The proof holds only with an admissible heuristic and reopening.',
  );
  const proof = prove(task);
  return {
    setup: toPlain(setup),
    words,
    sentences: proof.steps.map((step) => narrate(sentences, proof, step)),
  };
}

function narrate(words: ProofWords['sentences'], proof: Proof, step: ProofStep): string {
  const { n, before, costlyGoal } = step;
  const [taken] = step.frontier;
  const cost = num(proof.cost);
  const f = ({ g, h }: ProofNode): string => num(g + h);
  switch (step.line) {
    case 'choose': {
      const names = proof.path.map((node) => nodeName(proof.recording.problem.map, node));
      return words.choose(names, cost);
    }
    case 'walk':
      return before ? words.walk(n.name, before) : words.walkAtStart(n.name);
    case 'waiting':
      return before ? words.waiting(n.name, before, num(n.g)) : words.waitingAtStart(n.name);
    case 'bound':
      return words.bound(n.name, { g: num(n.g), h: num(n.h), rest: num(step.rest), cost });
    case 'take': {
      const sentence =
        taken.node === n.node
          ? words.takeN(n.name, f(n))
          : words.takeOther(taken.name, f(taken), n.name, f(n));
      return costlyGoal ? words.goalWaits(sentence, costlyGoal.name, f(costlyGoal)) : sentence;
    }
    case 'conclude':
      return words.conclude(taken.name, f(taken));
  }
}
