import { within } from '../base/errors.ts';
import { parseDomain } from './parse-domain.ts';
import { parseProblem } from './parse-problem.ts';
import type { Task } from './syntax.ts';
import { warningInWords, warnInto, type Warning } from './warnings.ts';

type Texts = Readonly<Record<Warning['part'], string>>;

/** Reads both texts. An error or a warning starts with the name of the one at fault. */
export function parseTask(texts: Texts, names: Texts): { task: Task; warnings: string[] } {
  const warnings: Warning[] = [];
  const domain = within(names.domain, () =>
    parseDomain(texts.domain, warnInto(warnings, 'domain')),
  );
  const problem = within(names.problem, () =>
    parseProblem(texts.problem, domain, warnInto(warnings, 'problem')),
  );
  return {
    task: { domain, problem },
    warnings: warnings.map((it) => `${names[it.part]}: ${warningInWords(it)}`),
  };
}
