import { InputError, PlacedError, type Position } from '../../engine/base/errors.ts';
import { counted } from '../../engine/base/text.ts';
import { parseDomain } from '../../engine/pddl/parse-domain.ts';
import { parsePlan } from '../../engine/pddl/parse-plan.ts';
import { parseProblem } from '../../engine/pddl/parse-problem.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { validatePlan } from '../../engine/pddl/validate.ts';
import { Walkthrough, type Moment } from '../../engine/pddl/walkthrough.ts';
import { warnInto, type Warning } from '../../engine/pddl/warnings.ts';
import { numberInWords, writeCall } from '../../engine/pddl/write.ts';
import {
  findPlan,
  MEGABYTE,
  type Mode,
  type Plan,
  type Progress,
} from '../../engine/planner/plan.ts';
import { checked, planInWords, verdictOf } from '../../engine/planner/verdict.ts';
import type { Part, Sheet } from '../planner/sheet.ts';

export interface Fault {
  readonly part: Part;
  readonly reason: string;
  readonly position?: Position;
  /** The plan could be read, but does not work. */
  readonly isFailure?: boolean;
}

export interface Reading {
  /** The first that there is. */
  readonly fault?: Fault;
  /** Of a plan that works. */
  readonly verdict?: string;
  readonly warnings?: readonly Warning[];
  /** The line of each step that applies. */
  readonly lines: readonly number[];
}

export interface Bulletin {
  readonly words: string;
  readonly seconds: number;
  readonly progress?: Progress;
  /** Where it has changed since the last bulletin. */
  readonly plan?: string;
}

const BULLETIN_MS = 100;
/** Less than on the command line, since a tab that takes too much is closed without a word. */
const MEGABYTES = 1024;

/** What the Planner page asks of its workers. One reads and checks; another searches. */
export class PlannerHost {
  private walkthrough: Walkthrough | undefined;

  read(sheet: Sheet): Reading {
    const warnings: Warning[] = [];
    return { ...this.check(sheet, warnings), warnings };
  }

  private check(sheet: Sheet, warnings: Warning[]): Reading {
    let part: Part = 'domain';
    this.walkthrough = undefined;
    try {
      const domain = parseDomain(sheet.domain, warnInto(warnings, part));
      part = 'problem';
      const task = {
        domain,
        problem: parseProblem(sheet.problem, domain, warnInto(warnings, part)),
      };
      part = 'plan';
      if (sheet.plan.trim() === '') return { lines: [] };
      const steps = parsePlan(sheet.plan);
      const validation = validatePlan(task, steps);
      const good =
        validation.valid || !validation.step ? steps : steps.slice(0, validation.step - 1);
      const lines = good.map(({ line }) => line);
      this.walkthrough = new Walkthrough(task, good);
      if (validation.valid)
        return {
          lines,
          verdict: `Valid: ${counted(steps.length, 'step')}, cost ${numberInWords(validation.cost)}.`,
        };
      const failed = steps[good.length];
      const reason = `${failed ? `step ${validation.step} fails:` : 'every step applies, but'} ${validation.reason}`;
      return {
        lines,
        fault: {
          part,
          reason,
          position: failed && { line: failed.line, column: 1 },
          isFailure: true,
        },
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { reason = error.message, position } = error instanceof PlacedError ? error : {};
      return { lines: [], fault: { part, reason, position } };
    }
  }

  /** Of the plan last read. */
  momentAt(step: number): Moment | undefined {
    return this.walkthrough?.momentAt(step);
  }

  async solve(
    sheet: Sheet,
    mode: Mode,
    limit: number,
    tell: (bulletin: Bulletin) => void,
  ): Promise<Bulletin> {
    const start = performance.now();
    const seconds = (): number => (performance.now() - start) / 1000;
    const domain = parseDomain(sheet.domain);
    const task = { domain, problem: parseProblem(sheet.problem, domain) };
    let [best, told]: (Plan | undefined)[] = [];
    let due = 0;
    const result = await findPlan(task, {
      mode,
      memory: MEGABYTES * MEGABYTE,
      isOutOfTime: () => seconds() > limit,
      onPlan: (plan) => void (best = mode === 'optimize' ? plan : undefined),
      onProgress(progress) {
        if (performance.now() < due) return;
        due = performance.now() + BULLETIN_MS;
        const doing = progress.operators === undefined ? 'Grounding…' : 'Searching…';
        const words = best ? `Found ${planInWords(best)}. Looking for a better one…` : doing;
        tell({
          words,
          seconds: seconds(),
          progress,
          plan: best && best !== told ? textOf(best.steps) : undefined,
        });
        told = best;
      },
    });
    const taken = seconds();
    const found = result.status === 'solved' ? checked(task, result.steps) : undefined;
    const limits = { seconds: limit, megabytes: MEGABYTES, mustBeOptimal: mode === 'optimal' };
    return {
      words: verdictOf(result, found, limits),
      seconds: taken,
      progress: result,
      plan: found && textOf(found.steps),
    };
  }
}

function textOf(steps: readonly Call[]): string {
  return steps.map(writeCall).join('\n') || '; The goal holds from the start.';
}
