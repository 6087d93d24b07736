import { conform } from '../../../../engine/base/schema.ts';
import type { LevelFormat } from '../../../../engine/world/level-files.ts';
import { levelSchema } from '../../level.ts';
import { readLevel } from './read.ts';
import { writeLevel } from './write.ts';

export const XML_LEVELS: LevelFormat = {
  read: readLevel,
  write: ({ level, ...file }) => writeLevel(conform(levelSchema, level), file),
};
