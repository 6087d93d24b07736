/** The T-transformations: of starting states and of goals. */
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { patchAt, valueAt, type Path } from '../../../engine/rules/patch.ts';
import type { Draft, Transformation } from '../../../engine/studio/lexicon.ts';
import { parseTest } from '../../../engine/tsal/formula-reader.ts';
import { writeFormula, writeUse } from '../../../engine/tsal/formulas.ts';
import { labelFor } from '../../../engine/tsal/model.ts';
import type { DomainRules } from '../rulebook.ts';
import { twin } from './declarations.ts';
import { Scope, type DomainDraw } from './scope.ts';

function ground(draw: DomainDraw): Scope {
  draw.require(Object.keys(draw.rules.problem.goal).length > 0);
  return new Scope(draw);
}

/** A goal gains a part, loses one, or both. */
function goalChange(
  draw: DomainDraw,
  path: Path,
  level: NoveltyLevel,
  how: 'add' | 'remove' | 'replace',
): Draft {
  const goal = valueAt(draw.rules, path) as Record<string, string>;
  const [test, label] = [ground(draw).test(), draw.pick(Object.keys(goal))];
  const text = writeFormula(test);
  draw.require(
    !Object.values(goal).includes(text) && (how !== 'remove' || Object.keys(goal).length > 1),
  );
  const patch = {
    ...(how !== 'add' && { [label]: null }),
    ...(how !== 'remove' && { [labelFor(text, goal)]: text }),
  };
  return { level, rules: patchAt(path, patch) };
}

export const OF_PROBLEMS: readonly Transformation<DomainRules>[] = [
  {
    id: 'change-init',
    weight: 3,
    draft(draw) {
      const scope = ground(draw);
      const effect = scope.effect();
      if (effect.kind === 'update') {
        const value = scope.valueFor(effect.left) as string | number;
        return {
          level: 'attributes',
          rules: { problem: { init: { [writeUse(effect.left)]: value } } },
        };
      }
      const fact = parseTest(writeFormula(effect).replace(/^\(not (.*)\)$/, '$1'));
      const [key, holds] = [writeFormula(fact), effect.kind === 'add'];
      return {
        level: scope.levelOf(fact) === 'actions' ? 'attributes' : 'relations',
        rules: { problem: { init: { [key]: holds || null } } },
      };
    },
  },
  { id: 'add-object', draft: (draw) => (ground(draw), twin(draw, 'objects')) },
  {
    id: 'add-timed-fact',
    draft(draw) {
      const [effect, at] = [ground(draw).effect(), draw.dice.between(2, 15)];
      const text = writeFormula(effect);
      return {
        level: 'environments',
        rules: {
          problem: { timed: { [labelFor(text, draw.rules.problem.timed)]: { at, do: text } } },
        },
      };
    },
  },
  ...(['add', 'remove', 'replace'] as const).map((how) => ({
    id: how === 'replace' ? 'change-goal' : `${how}-goal`,
    draft: (draw: DomainDraw) => goalChange(draw, ['problem', 'goal'], 'goals', how),
  })),
  {
    id: 'change-rival-goal',
    weight: 2,
    draft: (draw, agent = draw.pick(Object.keys(draw.rules.problem.rivals))) =>
      goalChange(
        draw,
        ['problem', 'rivals', agent],
        'agents',
        draw.pick(['add', 'replace'] as const),
      ),
  },
];
