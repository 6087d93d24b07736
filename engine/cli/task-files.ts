import { parseDomain } from '../pddl/parse-domain.ts';
import { parseProblem } from '../pddl/parse-problem.ts';
import type { Task } from '../pddl/syntax.ts';
import { readFile } from './files.ts';

export function readTask(domainPath: string, problemPath: string): Task {
  const domain = readFile(domainPath, parseDomain);
  return { domain, problem: readFile(problemPath, (text) => parseProblem(text, domain)) };
}
