import { carryOut, type Pace } from '../../base/pace.ts';
import type { Beliefs } from '../beliefs.ts';
import type { Hypothesis } from '../hypotheses/hypothesis.ts';
import { modelRepair } from '../hypotheses/model-repair.ts';
import type { MissionManager } from '../mission-manager.ts';
import { explain } from './explain.ts';
import type { Doubt, Inquiry, Repair } from './inquiry.ts';

/** Holds a simulated model against each observation, and has it repaired where the two disagree. */
export class Mechanic<Observation, Act> {
  private checked: Observation | undefined;

  constructor(
    private readonly beliefs: Beliefs<Observation, Act>,
    private readonly manager: MissionManager<Observation, Act>,
    private readonly pace?: Pace,
  ) {}

  /** Returns whether something is surely wrong that no repair accounts for. */
  async check(): Promise<boolean> {
    const { beliefs } = this;
    if (this.checked === beliefs.observation) return false;
    this.checked = beliefs.observation;
    let isBaffled = false;
    // A repair changes how the scene is seen, so each inquiry is taken from the latest.
    for (let index = 0, inquiry; (inquiry = beliefs.now.scene.inquiries?.[index]); index++) {
      const doubt = await carryOut(inquiry.doubt(beliefs.ledger.habits.patches), this.pace);
      if (!doubt) await this.vouch(inquiry);
      else if (await this.retract(inquiry)) continue;
      else if (!(await this.mend(inquiry, doubt))) isBaffled ||= doubt.isCertain;
    }
    return isBaffled;
  }

  private get held(): Hypothesis<Repair>[] {
    return this.beliefs.ledger.held.filter(
      ({ kind }) => kind === modelRepair.id,
    ) as Hypothesis<Repair>[];
  }

  private heldOn({ topic }: Inquiry): Hypothesis<Repair>[] {
    return this.held.filter(({ details }) => details.topic === topic);
  }

  private patchesBut(repairs: readonly Hypothesis<Repair>[]): Repair['patch'][] {
    return this.beliefs.ledger.habits.patches.filter(
      (it) => !repairs.some(({ details }) => details.patch === it),
    );
  }

  /** A repair is confirmed once it has predicted something that would have been a surprise without it. */
  private async vouch(inquiry: Inquiry): Promise<void> {
    const { beliefs } = this;
    for (const repair of this.heldOn(inquiry).filter(({ status }) => status === 'testing')) {
      const spared = await carryOut(inquiry.doubt(this.patchesBut([repair])), this.pace);
      if (!spared) continue;
      if (!beliefs.notebook.hasSign) beliefs.notebook.note(spared.surprise);
      beliefs.settle(repair, {
        status: 'confirmed',
        reason: 'It foretold what the old rules did not.',
      });
    }
  }

  /** While nothing is sure to have changed, a doubt may be the fault of a repair that chance led to. Returns whether it was. */
  private async retract(inquiry: Inquiry): Promise<boolean> {
    const { beliefs, held } = this;
    if (
      beliefs.notebook.hasSign ||
      held.length === 0 ||
      (await carryOut(inquiry.doubt([]), this.pace))
    )
      return false;
    for (const it of held)
      beliefs.settle(it, { status: 'rejected', reason: 'Things happen as they always did.' });
    return true;
  }

  /** Returns whether the doubt is fully explained. */
  private async mend(inquiry: Inquiry, doubt: Doubt): Promise<boolean> {
    const { beliefs, manager } = this;
    const { surprise, isCertain } = doubt;
    if (isCertain) beliefs.notebook.note(surprise);
    if (!beliefs.ledger.kinds.includes(modelRepair)) return false;
    const held = this.heldOn(inquiry);
    const own = held.map(({ details }) => details);
    const explanation = await carryOut(
      explain(doubt, inquiry.topic, own, this.patchesBut(held)),
      this.pace,
    );
    if (!explanation) {
      // A guess from one rough fit does not outlive a plain surprise that nothing explains.
      for (const it of held.filter(
        ({ status }) => status === 'testing' && isCertain && doubt.isTentative,
      ))
        beliefs.settle(it, { status: 'rejected', reason: 'It did not foretell this.' });
      return false;
    }
    const { kept, added, misfit } = explanation;
    const isReplaced = ({ key }: Repair): boolean => added.some((it) => it.key === key);
    const dropped = this.held.filter(
      ({ details }) => isReplaced(details) || (own.includes(details) && !kept.includes(details)),
    );
    // What has been confirmed is not given up for something that may be chance.
    if (!isCertain && added.length === 0 && dropped.some(({ status }) => status === 'confirmed'))
      return false;
    // Chance would hardly point twice at the same rule.
    const isRepeated = dropped.some(({ details }) => isReplaced(details));
    if (!isCertain && added.length > 0) beliefs.notebook.note(surprise, isRepeated);
    for (const it of dropped) {
      const reason = isReplaced(it.details)
        ? 'New evidence gives other figures.'
        : added.length > 0
          ? 'There is a better explanation.'
          : 'Things happen as they would without it.';
      beliefs.settle(it, { status: 'rejected', reason });
    }
    for (const repair of added)
      manager.assume({ indications: ['misprediction'], text: surprise.text, repair });
    return misfit <= 1;
  }
}
