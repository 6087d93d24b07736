/** What a step has shown, beside what the known rules make of it. */
import type { Changes, Oddity } from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import { keyOf, TOLERANCE } from '../../../engine/pddl/syntax.ts';
import type { PickStep } from '../../../engine/tsal/rivals.ts';
import { givenBy, Simulation, type Step } from '../../../engine/tsal/simulation.ts';
import { takeTurn } from '../../../engine/tsal/turn.ts';
import { parseStep, writeStep } from '../actions.ts';
import type { DomainObservation } from '../observation.ts';
import { stepInWords } from '../wording.ts';
import { withValue } from './domain.ts';
import { unmet } from './oddities.ts';
import { nearestOutcome, type Difference } from './outcomes.ts';

export interface News {
  readonly ownChanges: Changes;
  readonly oddities: readonly Oddity[];
  /** Whether a plan may have counted on something else. */
  readonly wasOpen: boolean;
  readonly cost?: number;
  readonly pending: Simulation['pending'];
}

interface Turn {
  /** The step that succeeded, if one did. */
  readonly step: Step | undefined;
  /** Its plain effects, by the known rules. */
  readonly predicted: Changes;
}

/** With a shuffled start, anything goes. */
export function newsOfStart(
  normal: Simulation,
  now: Simulation,
  observation: DomainObservation,
  isShuffled: boolean,
): News {
  const { differences, simulation } = nearestOutcome(normal, now.facts, (it, choose) =>
    it.begin(choose),
  );
  const oddities = isShuffled ? [] : unmet('unusual-start', differences, observation);
  return { ownChanges: new Map(), oddities, wasOpen: false, pending: simulation.pending };
}

/** With no `turn`, nothing should have changed. */
export function newsOf(
  before: Simulation,
  turn: Turn | undefined,
  now: Simulation,
  observation: DomainObservation,
): News {
  const { simulation, extra, differences, hadChance } = nearestOutcome(
    before,
    now.facts,
    (it, choose) => {
      const strange: string[] = [];
      const pick: PickStep = (agent, best) => {
        const seen = own(observation.others, agent);
        if (seen === undefined ? best.length > 0 : !best.map(writeStep).includes(seen))
          strange.push(
            `I did not expect ${agent} to ${seen === undefined ? 'do nothing' : stepInWords(parseStep(seen))}.`,
          );
        return seen === undefined ? undefined : parseStep(seen);
      };
      const { step } = turn ?? {};
      const action = step && it.machine.actions.get(step.name);
      // It may have worked though the known rules say that it cannot.
      const deed = action && {
        name: step.name,
        binding: it.bindingFor(step) ?? givenBy(action, step.args),
      };
      return { strange, cost: turn && takeTurn(it, deed, pick, choose).cost };
    },
    ({ strange }) => strange.length,
  );
  const ownChanges = new Map(turn?.predicted);
  const untold = differences.filter((it) => !amend(ownChanges, it, before));
  return {
    ownChanges,
    oddities: [
      ...unmet('misprediction', untold, observation),
      ...extra.strange.map((text): Oddity => ({
        kind: 'unusual-behaviour',
        key: text,
        text,
        places: [],
      })),
    ],
    wasOpen: hadChance || differences.length > 0 || Object.keys(observation.others).length > 0,
    cost: extra.cost,
    pending: simulation.pending,
  };
}

/** Puts a difference down to the step. False where that would not show it, as when an event has failed to come. */
function amend(
  changes: Map<string, boolean | number>,
  { name, args, here, there }: Difference,
  before: Simulation,
): boolean {
  const terms = args.map(String);
  if (typeof here === 'number' || typeof there === 'number') {
    const key = keyOf({ name, args: terms });
    const moved = Number(changes.get(key) ?? 0) + Number(there ?? 0) - Number(here ?? 0);
    if (Math.abs(moved) > TOLERANCE) changes.set(key, Number(moved.toPrecision(12)));
    return Math.abs(moved) > TOLERANCE || changes.delete(key);
  }
  const old = before.facts.get(name, args);
  return [here, there]
    .filter((it) => it !== undefined)
    .map((entry) => {
      const [key, holds] = [keyOf({ name, args: withValue(terms, entry) }), entry === there];
      if (holds === (entry === old)) return changes.delete(key);
      return changes.get(key) !== holds && Boolean(changes.set(key, holds));
    })
    .includes(true);
}
