import type { Command } from 'commander';
import { counted } from '../../base/text.ts';
import { parsePlan } from '../../pddl/parse-plan.ts';
import { validatePlan } from '../../pddl/validate.ts';
import { numberInWords, writeCall } from '../../pddl/write.ts';
import { readFile } from '../files.ts';
import { addCommand } from '../options.ts';
import { answer, EXIT, type JsonOption } from '../output.ts';
import { readTask } from '../task-files.ts';

export function addValidate(program: Command): void {
  const usage = 'validate <domain> <problem> <plan>';
  addCommand(program, usage, 'check a plan', ['validate domain.pddl problem.pddl plan.txt']).action(
    (domainPath: string, problemPath: string, planPath: string, options: JsonOption) => {
      const { task } = readTask(domainPath, problemPath);
      const plan = readFile(planPath, parsePlan);
      const validation = validatePlan(task, plan);
      answer(options, { ...validation, steps: plan.length }, () => {
        const length = counted(plan.length, 'step');
        if (validation.valid)
          return [`The plan is valid: ${length}, cost ${numberInWords(validation.cost)}.`];
        const step = plan[(validation.step ?? 0) - 1];
        const place = step
          ? `step ${validation.step}, ${writeCall(step)} on line ${step.line}, fails:`
          : `after ${length}`;
        return [`The plan is invalid: ${place} ${validation.reason}`];
      });
      if (!validation.valid) process.exitCode = EXIT.no;
    },
  );
}
