import type { Json } from '../../engine/base/json.ts';

const MOST_KEPT = 48;
const MILESTONE_GAMES = 10;

/**
 * What agents knew after each game, so that any game can be thought through again without those
 * before it. The latest are kept, and apart from them the latest of every tenth game.
 */
export class Memories {
  private readonly recent = new Map<string, Json | undefined>();
  private readonly milestones = new Map<string, Json | undefined>();

  keep(agent: string, name: string, position: number, memory: Json | undefined): void {
    const store = position % MILESTONE_GAMES === 0 ? this.milestones : this.recent;
    const key = `${agent} ${name}`;
    store.delete(key);
    store.set(key, memory);
    for (const oldest of [...store.keys()].slice(0, -MOST_KEPT)) store.delete(oldest);
  }

  /** Before the first game, which has no `name`, there is nothing to lack. */
  find(agent: string, name: string | undefined): { memory: Json | undefined } | undefined {
    if (name === undefined) return { memory: undefined };
    const key = `${agent} ${name}`;
    const store = [this.recent, this.milestones].find((it) => it.has(key));
    return store && { memory: store.get(key) };
  }
}
