import type { Json, JsonObject } from '../base/json.ts';
import { Random } from '../base/random.ts';
import type { CommonRules } from '../rules/common.ts';
import { compile, type CompiledEvent, type Program } from '../rules/compile.ts';
import { mergePatch } from '../rules/patch.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { EventRunner, type Moment } from '../world/event-runner.ts';
import type { Binding, Situation } from '../pddl/evaluate.ts';
import type { Gap, Simulator } from './simulator.ts';

export type Witness = (moment: Moment, binding: Binding, situation: Situation) => void;

/** Induced rules pick nothing, and those of chance are tried both ways, so nothing is drawn from it. */
const NO_CHANCE = new Random(0);

/** The normal rules under some patches, to hold episodes against. */
export class Supposition<Rules extends CommonRules, Episode> {
  readonly rules: Rules;
  readonly rulebook: Rulebook<Rules>;
  /** With every rule of chance firing, and then with none. */
  private readonly readings: (readonly CompiledEvent[])[];

  constructor(
    private readonly simulator: Simulator<Rules, Episode>,
    normal: Rules,
    patches: readonly JsonObject[] = [],
  ) {
    this.rules = patches.reduce<Json>(mergePatch, normal as unknown as Json) as unknown as Rules;
    this.rulebook = { rules: this.rules, ...compile(this.rules, simulator) };
    const { events } = this.rulebook;
    const certain = events.filter(({ chance }) => chance === 1);
    this.readings =
      certain.length === events.length
        ? [certain]
        : [events.map((it) => ({ ...it, chance: 1 })), certain];
  }

  with(patch: JsonObject): Supposition<Rules, Episode> {
    return new Supposition(this.simulator, this.rules, [patch]);
  }

  /** `witness` is told of the moments of one reading only. */
  gapsIn(episode: Episode, witness?: Witness): Gap[] {
    let fewest: Gap[] | undefined;
    for (const events of this.readings) {
      const gaps = this.reenact(episode, events, fewest ? undefined : witness);
      if (!fewest || gaps.length <= fewest.length) fewest = gaps;
      if (gaps.length === 0) break;
    }
    return fewest ?? [];
  }

  /** On how many topics it is wrong. */
  errorsIn(episode: Episode): number {
    return new Set(this.gapsIn(episode).map(({ topic }) => topic)).size;
  }

  private reenact(episode: Episode, events: readonly CompiledEvent[], witness?: Witness): Gap[] {
    const scene = this.simulator.reenact(episode, this.rules);
    const program: Program = { ...this.rulebook, events };
    const runner = new EventRunner(scene.stage, this.simulator.vocabulary, NO_CHANCE, program);
    if (witness) runner.witness = (moment, binding) => witness(moment, binding, scene.stage);
    if (scene.deed) runner.step(scene.deed, (isForbidden) => scene.play(runner, isForbidden));
    else scene.play(runner, false);
    return scene.gaps();
  }
}
