/** The bridge to any PDDL or TSAL domain. */
import type { Bridge, Outlook } from '../../../engine/agents/bridge.ts';
import { doAnything } from '../../../engine/agents/hypotheses/do-anything.ts';
import { explore } from '../../../engine/agents/hypotheses/explore.ts';
import { guard } from '../../../engine/agents/hypotheses/guard.ts';
import type { HypothesisKind } from '../../../engine/agents/hypotheses/hypothesis.ts';
import { needlessPrecondition } from '../../../engine/agents/hypotheses/needless-precondition.ts';
import { probe } from '../../../engine/agents/hypotheses/probe.ts';
import { retry } from '../../../engine/agents/hypotheses/retry.ts';
import { rewriteCost } from '../../../engine/agents/hypotheses/rewrite-cost.ts';
import { rewriteEffects } from '../../../engine/agents/hypotheses/rewrite-effects.ts';
import { predictedChanges } from '../../../engine/agents/model/effects.ts';
import { operatorIn, priceOf } from '../../../engine/agents/model/operators.ts';
import { differs } from '../../../engine/agents/monitor.ts';
import { canonicalJson } from '../../../engine/base/json.ts';
import { State } from '../../../engine/pddl/state.ts';
import { TOTAL_COST } from '../../../engine/pddl/syntax.ts';
import { Machine } from '../../../engine/tsal/machine.ts';
import { SELF } from '../../../engine/tsal/model.ts';
import { Simulation } from '../../../engine/tsal/simulation.ts';
import { parseStep, type DomainAction } from '../actions.ts';
import type { DomainObservation } from '../observation.ts';
import type { DomainRules } from '../rulebook.ts';
import { Believer, newSymbolsIn, symbolOf } from './believed.ts';
import { Translation } from './domain.ts';
import { newsOf, newsOfStart, type News } from './news.ts';
import { ACTION, castOddities, sightsIn } from './oddities.ts';
import { DomainScene } from './scene.ts';

export const DOMAIN_KINDS: readonly HypothesisKind[] = [
  retry,
  guard,
  rewriteEffects,
  rewriteCost,
  needlessPrecondition,
  probe,
  doAnything,
  explore,
];

export function domainBridge(
  normal: DomainRules,
  truth = normal,
): Bridge<DomainObservation, DomainAction> {
  return new DomainBridge(truth);
}

class DomainBridge implements Bridge<DomainObservation, DomainAction> {
  readonly wait = { verb: 'wait' } as const;
  readonly giveUp = { verb: 'give-up' } as const;
  /** It grows by the symbols that come into view. */
  readonly watched: Set<string>;
  private readonly machine: Machine;
  private readonly believer: Believer;
  private translated: { machine: Machine; translation: Translation } | undefined;

  constructor(private readonly rules: DomainRules) {
    const { predicates, fluents, derived } = (this.machine = Machine.of(rules));
    this.believer = new Believer(rules);
    this.watched = new Set(
      [...predicates.keys(), ...fluents.keys()].filter(
        (it) => it !== TOTAL_COST && !derived.has(it),
      ),
    );
  }

  hindranceOf(cause: string): 'impossible' | 'refusal' {
    return cause === 'no-such-action' ? 'impossible' : 'refusal';
  }

  perceive(observation: DomainObservation, outlook: Outlook<DomainAction>): DomainScene {
    const earlier = outlook.earlier as DomainScene | undefined;
    const seen = newSymbolsIn(this.rules, observation);
    const symbols = [
      ...new Map(
        [...outlook.met, ...seen].filter((it) => it.category !== ACTION).map((it) => [it.kind, it]),
      ).values(),
    ];
    for (const it of symbols) this.watched.add(symbolOf(it).name);
    const simulation = this.believer.simulationOf(observation, symbols);
    const { news, cost } = earlier
      ? this.since(earlier, outlook, simulation, observation)
      : {
          news: newsOfStart(
            Simulation.of(this.machine),
            simulation,
            observation,
            this.rules.layout.shuffle > 0,
          ),
          cost: undefined,
        };
    simulation.pending = news.pending;
    const translation = this.translationOf(simulation);
    return new DomainScene(
      observation,
      simulation,
      { domain: translation.domain, problem: translation.problemOf(simulation) },
      sightsIn(this.machine, observation, seen),
      [...castOddities(this.machine, observation), ...news.oddities],
      cost,
      news,
    );
  }

  /** `cost` is what the step should have cost, where that is not simply its operator's price. */
  private since(
    earlier: DomainScene,
    { action, succeeded }: Outlook<DomainAction>,
    now: Simulation,
    observation: DomainObservation,
  ): { news: News; cost?: number } {
    if (!action) return { news: newsOf(earlier.simulation, undefined, now, observation) };
    const { intended, task } = earlier;
    const isIntended =
      intended && canonicalJson(earlier.moveFor(intended).action) === canonicalJson(action);
    const call = isIntended ? intended : earlier.stepOf(action);
    const operator = succeeded ? call && operatorIn(task.domain, call.name) : undefined;
    const predicted =
      call && operator
        ? predictedChanges(operator, call.args, State.initial(task), this.watched)
        : new Map<string, boolean>();
    const step = succeeded && action.verb === 'do' ? parseStep(action.step) : undefined;
    const news = newsOf(earlier.simulation, { step, predicted }, now, observation);
    return {
      news,
      cost: operator && differs(news.cost ?? 0, priceOf(operator)) ? news.cost : undefined,
    };
  }

  private translationOf({ machine, facts, pending }: Simulation): Translation {
    const { translated } = this;
    if (
      translated?.machine === machine &&
      pending.length + translated.translation.pending.length === 0
    )
      return translated.translation;
    const player = facts.get(SELF, []);
    this.translated = {
      machine,
      translation: new Translation(
        machine,
        typeof player === 'string' ? player : undefined,
        pending,
      ),
    };
    return this.translated.translation;
  }
}
