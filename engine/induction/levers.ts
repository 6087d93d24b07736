/** Where a rule bars the goal on account of some quantity: finds out by trial which action changes that. */
import { spoken } from '../base/text.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Gap } from './simulator.ts';
import type { Belief, Theorist } from './theorist.ts';

/** A verb, and from 0 to 1 how likely it is to change something else than the player. */
export type Lever = readonly [verb: string, plausibility: number];

/** An effect may come only now and then. */
const TRIES = 4;
const PREFIX = 'lever ';

export class Levers<Rules extends CommonRules, Episode> {
  private tries = 0;

  constructor(private readonly theorist: Theorist<Rules, Episode>) {}

  /** The experiment to make next; undefined where nothing is left to try. */
  next(levers: readonly Lever[]): { verb: string; id: number } | undefined {
    const probe = this.probe ?? this.propose(levers);
    return probe && { verb: probe.key.slice(PREFIX.length), id: probe.id };
  }

  /** To be told of each episode, and whether the experiment was made in it. */
  judge(gaps: readonly Gap[], wasTried: boolean): void {
    const { probe, hinge } = this;
    const { docket } = this.theorist.loop;
    if (!probe || !wasTried) return;
    const gap = gaps.find(({ quantity }) => quantity?.name === hinge?.name);
    if (gap) docket.confirm(probe, gap.tell());
    else if (++this.tries >= TRIES) docket.reject(probe, 'I tried it, and that stayed as it was.');
  }

  private get probe(): Belief | undefined {
    return this.theorist.held.find(({ kind, status }) => kind === 'probe' && status === 'testing');
  }

  private get hinge(): Belief['hinge'] {
    return this.theorist.held.findLast((it) => it.hinge)?.hinge;
  }

  private propose(levers: readonly Lever[]): Belief | undefined {
    const { hinge } = this;
    if (!hinge) return undefined;
    this.tries = 0;
    const text = `What stops me is ${hinge.text}, and I know of no action that changes it.`;
    const guesses = levers.map(([verb, prior]) => ({
      key: PREFIX + verb,
      claim: `The action “${spoken(verb)}” changes ${hinge.text}.`,
      how: 'I will try it, and watch.',
      prior,
      lasts: 'game' as const,
      patch: {},
    }));
    return this.theorist.loop.respond({ indications: ['no-plan'], text }, [
      { id: 'probe', propose: () => guesses },
    ]);
  }
}
