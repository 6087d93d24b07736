import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Card } from './project.ts';
import type { Opened, Workshop } from './workshop.ts';

export interface WithWork {
  workshop: Workshop;
  opened: Opened;
}

/** What each way of revising a novelty is given. */
export interface TabProps extends WithWork {
  card: Card;
  novelty: Novelty;
  /** What is wrong with its patch, beginning with the key at fault. */
  fault: string | undefined;
  onChange: (novelty: Novelty, gesture?: string) => void;
}
