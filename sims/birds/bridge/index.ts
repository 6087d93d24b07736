import type { Bridge, Changes, Outlook } from '../../../engine/agents/bridge.ts';
import { badArgs } from '../../../engine/agents/hypotheses/bad-args.ts';
import { bounds } from '../../../engine/agents/hypotheses/bounds.ts';
import { doAnything } from '../../../engine/agents/hypotheses/do-anything.ts';
import type { HypothesisKind } from '../../../engine/agents/hypotheses/hypothesis.ts';
import { modelRepair } from '../../../engine/agents/hypotheses/model-repair.ts';
import { removeNovelty } from '../../../engine/agents/hypotheses/remove-novelty.ts';
import { retry } from '../../../engine/agents/hypotheses/retry.ts';
import { canonicalJson, type Json } from '../../../engine/base/json.ts';
import { keyOf, type Domain } from '../../../engine/pddl/syntax.ts';
import { CLEAR_SENSES } from '../../../engine/rules/common.ts';
import { QUARTER_TURN, shotAngle, type BirdsAction } from '../actions.ts';
import { sectionOf } from '../kinds.ts';
import type { BirdsObservation } from '../observation.ts';
import type { BirdsRules } from '../rulebook.ts';
import { isBody, type Field } from '../state.ts';
import { rulesUnder } from './believed.ts';
import { domainWith, SHOT_PRICE, STANDING } from './domain.ts';
import { Casebook, type SavedCasebook } from './inquiries/casebook.ts';
import { objectOf } from './problem.ts';
import { recognise } from './recognition.ts';
import { BirdsScene, type Setting } from './scene.ts';
import { upright } from './upright.ts';

/** Those that this bridge can ground. The others concern inventories, tools and getting about. */
export const BIRDS_KINDS: readonly HypothesisKind[] = [
  modelRepair,
  badArgs,
  removeNovelty,
  doAnything,
  bounds,
  // Only a refused shot is worth repeating: any other has cost a bird.
  {
    ...retry,
    propose: (situation) =>
      situation.trouble.result?.attempt.price === 0 ? retry.propose(situation) : [],
  },
];

export function birdsBridge(
  normal: BirdsRules,
  truth?: BirdsRules,
): Bridge<BirdsObservation, BirdsAction> {
  const known = truth ? { ...truth, senses: CLEAR_SENSES } : normal;
  let casebook = new Casebook(known);
  let domain = { kinds: '', domain: domainWith([]) };

  const domainFor = (rules: BirdsRules, { things }: Field): Domain => {
    const present = things.filter((it) => isBody(rules, it)).map(({ kind }) => kind);
    const kinds = [...new Set([...Object.keys({ ...rules.pigs, ...rules.materials }), ...present])];
    if (domain.kinds !== kinds.join()) domain = { kinds: kinds.join(), domain: domainWith(kinds) };
    return domain.domain;
  };

  return {
    watched: new Set([STANDING]),
    hindranceOf: () => 'refusal',
    wait: { verb: 'wait' },
    giveUp: { verb: 'give-up' },
    save: () => casebook.save() as unknown as Json,
    restore: (saved) => void (casebook = new Casebook(known, saved as unknown as SavedCasebook)),

    perceive(sensed, { patches, action, succeeded, ...outlook }: Outlook<BirdsAction>) {
      const earlier = outlook.earlier as BirdsScene | undefined;
      const rules = rulesUnder(known, patches);
      const observation = upright(sensed, rules.senses.rotate);
      const sighting = recognise(rules, observation);
      const isShot = action?.verb === 'shoot' && succeeded === true;
      if (earlier && action) {
        const shot = isShot
          ? { ...action, angle: shotAngle(action.angle + QUARTER_TURN * rules.senses.rotate) }
          : undefined;
        casebook.open(sensed, {
          before: earlier.setting,
          action,
          shot,
          observation,
          after: sighting.field,
        });
      }
      const intent =
        canonicalJson(action) === canonicalJson(earlier?.intent?.action)
          ? earlier?.intent
          : undefined;
      const setting: Setting = {
        rules,
        observation,
        sighting,
        isNew: (kind) => sectionOf(normal, kind) === undefined,
        domain: domainFor(rules, sighting.field),
        inquiries: casebook.inquiriesInto(sensed),
        sideEffects:
          earlier && isShot ? fallout(earlier, sighting.field, intent?.subject) : new Map(),
        cost: isShot ? SHOT_PRICE : 0,
        hints: action ? (intent?.rest ?? []) : (earlier?.setting.hints ?? []),
        bounds: outlook.bounds,
        birdsDue: earlier && earlier.setting.observation.birds.length - Number(isShot),
      };
      // After a refusal that has changed nothing, what was imagined still stands.
      const isAsBefore =
        succeeded === false &&
        countsIn(sighting.field) === (earlier && countsIn(earlier.setting.sighting.field));
      return new BirdsScene(setting, isAsBefore ? earlier?.imagined : undefined);
    },
  };
}

function countsIn({ things, birds }: Field): string {
  return `${things.length} ${birds.length}`;
}

/** Whatever a shot destroys, other than the target that it was meant to. */
function fallout(earlier: BirdsScene, { things }: Field, meant?: string): Changes {
  const left = new Set(things.map(({ id }) => objectOf(id)));
  const gone = [...earlier.bodies.keys()].filter((name) => !left.has(name) && name !== meant);
  return new Map(gone.map((name) => [keyOf({ name: STANDING, args: [name] }), false]));
}
