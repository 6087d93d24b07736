/** The JSON lines with which a program drives an environment. */
import * as v from 'valibot';
import type { Report } from '../agents/report.ts';
import { InputError } from '../base/errors.ts';
import { parseJson } from '../base/parse-json.ts';
import { conform } from '../base/schema.ts';
import type { Action } from '../world/messages.ts';
import type { Environment } from './environment.ts';

const requestSchema = v.looseObject({ type: v.picklist(['reset', 'step', 'report', 'trial']) });

/** The environment checks the action and the report. */
export function respond(environment: Environment, line: string): object {
  const { type, ...request } = conform(requestSchema, parseJson(line));
  switch (type) {
    case 'reset':
      // Gymnasium's reset takes one, and to ignore it would give other games than were asked for.
      if ((request.seed ?? null) !== null)
        throw new InputError("reset takes no seed; a trial's games come from the --seed of env");
      return { type, ...environment.reset() };
    case 'step':
      return { type, ...environment.step(request.action as Action) };
    case 'report':
      environment.report(request as unknown as Report);
      return { type };
    case 'trial':
      return { type, ...environment.trial(), recording: undefined };
  }
}
