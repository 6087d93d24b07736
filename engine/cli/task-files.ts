import { parseTask } from '../pddl/parse-task.ts';
import type { Task } from '../pddl/syntax.ts';
import { readFile } from './files.ts';
import { warn } from './output.ts';

/** Prints any warnings too. */
export function readTask(domain: string, problem: string): { task: Task; warnings: string[] } {
  const texts = { domain: readFile(domain, String), problem: readFile(problem, String) };
  const reading = parseTask(texts, { domain, problem });
  for (const warning of reading.warnings) warn(`warning: ${warning}`);
  return reading;
}
