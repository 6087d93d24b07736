/** The JSON lines with which a program drives an environment. */
import * as v from 'valibot';
import type { Report } from '../agents/report.ts';
import { parseJson } from '../base/json.ts';
import { conform } from '../base/schema.ts';
import type { Action } from '../world/messages.ts';
import type { Environment } from './environment.ts';

const requestSchema = v.looseObject({ type: v.picklist(['reset', 'step', 'report', 'trial']) });

/** The environment checks the action and the report. */
export function respond(environment: Environment, line: string): object {
  const { type, ...request } = conform(requestSchema, parseJson(line));
  switch (type) {
    case 'reset':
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
