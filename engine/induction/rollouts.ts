/** Chooses among options by imagining games to follow each. */
import type { Work } from '../base/pace.ts';

export interface Standing<Option> {
  readonly option: Option;
  readonly rollouts: number;
  readonly mean: number;
  /** Over the first option, on the same luck. */
  readonly lead: number;
}

export interface Race<Option> {
  /** The first is what a rule of thumb would do. It is kept unless another clearly beats it. */
  readonly options: readonly Option[];
  /** Rollouts with one index must meet the same luck. */
  playOut(option: Option, index: number): number;
  /** Asked between rounds. */
  mayGoOn(): boolean;
}

const ROUND = 8;
/** In standard errors of the lead: an option is dropped this far behind, taken at once this far ahead, and at the end this far. */
const MARGINS = { behind: 1, decisive: 4, enough: 1.3 };

class Entrant<Option> {
  readonly values: number[] = [];
  lead = 0;
  error = 0;

  constructor(readonly option: Option) {}

  compare({ values: usual }: Entrant<Option>): void {
    const { length } = this.values;
    let [total, squares] = [0, 0];
    for (const [index, value] of this.values.entries()) {
      const difference = value - (usual[index] ?? 0);
      total += difference;
      squares += difference * difference;
    }
    this.lead = total / length;
    this.error = Math.sqrt(Math.max(0, squares / length - this.lead * this.lead) / (length - 1));
  }

  leadsBy(errors: number): number {
    return this.lead - errors * this.error;
  }
}

/** The choice comes first, and then the others from best to worst. */
export function* race<Option>(contest: Race<Option>): Work<Standing<Option>[]> {
  const entrants = contest.options.map((option) => new Entrant(option));
  const usual = entrants[0] as Entrant<Option>;
  let rivals = entrants.slice(1);
  do {
    for (const entrant of [usual, ...rivals]) {
      for (let count = 0; count < ROUND; count++)
        entrant.values.push(contest.playOut(entrant.option, entrant.values.length));
      entrant.compare(usual);
      yield;
    }
    const bar = Math.max(0, ...rivals.map((it) => it.leadsBy(MARGINS.behind)));
    rivals = rivals.filter(
      (it) => it.leadsBy(-MARGINS.behind) >= bar && (it.error > 0 || it.lead > 0),
    );
  } while (
    (rivals.length > 1 || rivals.some((it) => it.leadsBy(MARGINS.decisive) <= 0)) &&
    contest.mayGoOn()
  );
  const [choice = usual] = rivals
    .filter((it) => it.leadsBy(MARGINS.enough) > 0)
    .sort((a, b) => b.lead - a.lead);
  const base = usual.values.reduce((all, it) => all + it) / usual.values.length;
  return [choice, ...entrants.filter((it) => it !== choice).sort((a, b) => b.lead - a.lead)].map(
    ({ option, values, lead }) => ({ option, rollouts: values.length, mean: base + lead, lead }),
  );
}
