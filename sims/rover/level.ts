/** A map of somebody's own, with any briefing for the agent. docs/rover.md describes the file. */
import * as v from 'valibot';
import { within } from '../../engine/base/errors.ts';
import type { Json } from '../../engine/base/json.ts';
import { parseJson } from '../../engine/base/parse-json.ts';
import { conform, requireVersion } from '../../engine/base/schema.ts';
import { lookUp } from '../../engine/base/suggest.ts';
import { Model } from '../../engine/pug/model.ts';
import { parseKnowledge } from '../../engine/pug/read.ts';
import { byLabel, group, real } from '../../engine/rules/fields.ts';
import type { LevelFormat } from '../../engine/world/level-files.ts';
import { KNOWLEDGE, perceive, SIGNATURE } from './bridge/percepts.ts';
import { checkPlaced, startSchema, thingsSchema, type RoverRules } from './rulebook.ts';
import { sightOf } from './observation.ts';

const FILE = { format: 'curveball-rover-level', version: 1 } as const;
const MAX_WEIGHT = 100;

const entries = {
  start: startSchema,
  things: thingsSchema,
  weights: v.optional(
    byLabel("Factors on the agent's goals.", real('A factor.', 'factor', 0, MAX_WEIGHT)),
  ),
  knowledge: v.optional(v.string()),
};

export const levelSchema = group('A map.', entries);
export type RoverLevel = v.InferOutput<typeof levelSchema>;

export function checkLevel(json: Json, rules: RoverRules): void {
  const level = conform(levelSchema, json);
  checkPlaced(rules, 'things', level.things);
  const knowledge = within('knowledge', () =>
    parseKnowledge(level.knowledge ?? KNOWLEDGE, SIGNATURE),
  );
  const goals = Object.fromEntries(knowledge.goals.map((it) => [it.name, it]));
  for (const name of Object.keys(level.weights ?? {}))
    within('weights', () => lookUp(goals, name, 'goal'));
  within('knowledge', () => new Model(knowledge, perceive(sightOf(level, rules), rules)));
}

export const LEVEL_FORMAT: LevelFormat = {
  read(text, { preset = 'survey' } = {}) {
    const json = parseJson(text);
    conform(v.object({ format: v.literal(FILE.format) }), json);
    requireVersion(json, FILE.version, 'level');
    const file = v.strictObject({
      format: v.string(),
      version: v.literal(FILE.version),
      ...entries,
    });
    const { start, things, weights, knowledge } = conform(file, json);
    const level = {
      start,
      things,
      ...(weights && { weights }),
      ...(knowledge !== undefined && { knowledge }),
    };
    return {
      level,
      preset,
      counts: { things: Object.keys(things).length },
      warnings: [],
    };
  },
  write: ({ level }) => `${JSON.stringify({ ...FILE, ...(level as object) }, null, 2)}\n`,
};
