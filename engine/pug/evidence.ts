/** The steps that the believed rules got wrong, and the repair that would explain them. */
import { explain } from '../agents/repair/explain.ts';
import type { Doubt, Repair } from '../agents/repair/inquiry.ts';
import { own, type Json, type JsonObject } from '../base/json.ts';
import type { Work } from '../base/pace.ts';
import { signedDegrees } from '../base/trig.ts';
import { mergePatch } from '../rules/patch.ts';
import { Dynamics } from './dynamics.ts';
import type { Embodiment, Mismatch } from './embodiment.ts';
import { Inference } from './inference.ts';
import type { Command, Knowledge, Percept } from './syntax.ts';
import type { State } from './terms.ts';

export interface Sample<Observation> {
  readonly before: Observation;
  readonly command: Command;
  readonly after: Observation;
}

/** Steps that went right since count too, so that a rare mishap is not taken for a rule. */
const KEPT = { wrong: 4, right: 2, latest: 2 };
const MOST_COMBINED = 3;
/** Attributes whose values wrap round. */
const ANGLES = ['heading'];

export function patchedRules<Rules>(rules: Rules, patches: readonly JsonObject[]): Rules {
  return patches.reduce<Json>(mergePatch, rules as Json) as Rules;
}

/** Every compared attribute, as foretold and as seen. `state` is the one foretold. */
export function compare(
  { variables }: Inference,
  state: State,
  { objects }: Percept,
  tolerances: Embodiment['tolerances'],
): (Mismatch & { readonly error: number })[] {
  const byId = new Map(objects.map(({ id, attributes }) => [id, attributes]));
  return variables.flatMap(({ id, attribute, slot }) => {
    const [expected, seen, tolerance] = [
      state[slot] ?? 0,
      byId.get(id)?.[attribute],
      own(tolerances, attribute),
    ];
    if (seen === undefined || tolerance === undefined) return [];
    const gap = ANGLES.includes(attribute) ? signedDegrees(expected - seen) : expected - seen;
    return { id, attribute, expected, seen, error: gap / tolerance };
  });
}

export class Evidence<Rules, Observation> {
  private wrong: { sample: Sample<Observation>; mismatches: readonly Mismatch[] }[] = [];
  private right: Sample<Observation>[] = [];

  constructor(
    private readonly body: Embodiment<Rules, Observation>,
    private readonly normal: Rules,
  ) {}

  /** The greatest of the latest step that went wrong, until the evidence is cleared. */
  get latest(): Mismatch | undefined {
    return this.wrong.at(-1)?.mismatches[0];
  }

  /** One wrong step may be an accident. */
  get isEnough(): boolean {
    return this.wrong.length > 1;
  }

  add(sample: Sample<Observation>, mismatches: readonly Mismatch[]): void {
    if (mismatches.length > 0)
      this.wrong = [...this.wrong, { sample, mismatches }].slice(-KEPT.wrong);
    else if (this.wrong.length > 0) this.right = [...this.right, sample].slice(-KEPT.right);
  }

  clear(): void {
    [this.wrong, this.right] = [[], []];
  }

  /** How far off each prediction of a step is under some patches, in tolerances. */
  errorsOf(
    { before, command, after }: Sample<Observation>,
    knowledge: Knowledge,
    patches: readonly JsonObject[],
  ): number[] {
    const { body } = this;
    const believed = patchedRules(this.normal, patches);
    const percept = body.perceive(before, believed);
    const dynamics = new Dynamics(knowledge, new Inference(knowledge, percept));
    const state = dynamics.stateOf(percept);
    dynamics.step(state, command);
    return compare(dynamics.inference, state, body.perceive(after, believed), body.tolerances).map(
      ({ error }) => error,
    );
  }

  /** The smallest further patches under which all of it is foretold. Empty where there are none. */
  *repairs(knowledge: Knowledge, held: readonly JsonObject[]): Work<readonly Repair[]> {
    const { body, normal, wrong, right } = this;
    const last = wrong.at(-1);
    if (!last) return [];
    const among = (evidence: 'all' | 'latest'): typeof wrong =>
      evidence === 'all' ? wrong : wrong.slice(-KEPT.latest);
    const doubt: Doubt = {
      surprise: { kind: 'misprediction', text: '', places: [] },
      isCertain: true,
      isSmooth: true,
      depth: MOST_COMBINED,
      residuals: (patches, evidence) =>
        [...among(evidence).map(({ sample }) => sample), ...right].flatMap((it) =>
          this.errorsOf(it, knowledge, patches).map((error) => [error]),
        ),
      adjustments: (patches, evidence) =>
        body.adjustments(
          among(evidence).flatMap((it) => it.mismatches),
          last.sample.after,
          patchedRules(normal, patches),
        ),
    };
    const explanation = yield* explain(doubt, 'motion', [], held);
    return explanation && explanation.misfit <= 1 ? explanation.added : [];
  }
}
