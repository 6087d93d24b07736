import { proxy, type ProxyMarked } from 'comlink';
import { DETECTORS } from '../../engine/agents/detectors.ts';
import { computeMetrics, type Summary } from '../../engine/metrics/summary.ts';
import { EXPORTS, type ExportName } from '../../engine/reports/exports.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { checkBattery, playJob, type Battery } from '../../engine/trials/battery.ts';
import { Collection } from '../../engine/trials/collection.ts';
import { jobsOf, type Job } from '../../engine/trials/design.ts';
import { makeConditions } from '../../engine/trials/protocol.ts';
import { parseResultLines, type TrialResult } from '../../engine/trials/result.ts';
import type { Registry } from '../../engine/world/registry.ts';
import { StudioHost } from './studio-host.ts';

export interface Menu {
  readonly worlds: readonly {
    readonly id: string;
    readonly title: string;
    readonly agents: readonly string[];
    readonly presets: readonly string[];
    readonly warmup: number;
    readonly novelties: Readonly<Record<string, Novelty>>;
  }[];
  readonly detectors: readonly string[];
}

/** What the Lab asks of its workers. Some play trials; one keeps the results and sums them up. */
export class LabHost {
  /** The Studio has its work done by workers of the same kind, which spares the page a second copy of every world. */
  readonly studio: StudioHost & ProxyMarked;
  private readonly results = new Map<string, Collection<TrialResult>>();

  constructor(private readonly registry: Registry) {
    this.studio = proxy(new StudioHost(registry));
  }

  async menu(): Promise<Menu> {
    const worlds = (await this.registry.loadAll()).map(
      ({ id, title, agents, presets, novelties, warmup = 0 }) => ({
        id,
        warmup,
        title,
        agents: Object.keys(agents),
        presets: Object.keys(presets),
        novelties,
      }),
    );
    return { worlds, detectors: Object.keys(DETECTORS) };
  }

  /** Checks a battery and lists its trials. */
  async jobs(battery: Battery): Promise<Job[]> {
    makeConditions(battery.conditions);
    checkBattery(await this.registry.load(battery.world), battery);
    return jobsOf(battery);
  }

  async play(battery: Battery, job: Job): Promise<TrialResult> {
    return playJob(await this.registry.load(battery.world), battery, job);
  }

  clear(): void {
    this.results.clear();
  }

  /** In place of those that it has. Gives their number. */
  load(text: string): number {
    const results = parseResultLines(text);
    this.clear();
    for (const result of results) this.keep(result);
    return results.length;
  }

  keep(result: TrialResult): void {
    const collection = this.results.get(result.settings.world) ?? new Collection<TrialResult>();
    collection.add(result);
    this.results.set(result.settings.world, collection);
  }

  /** One for each world, with the first of its trials. */
  findings(trialsShown: number): { summary: Summary; trials: TrialResult[]; total: number }[] {
    return [...this.results.values()].map((collection) => {
      const trials = collection.sorted();
      return {
        summary: computeMetrics(trials),
        trials: trials.slice(0, trialsShown),
        total: trials.length,
      };
    });
  }

  export(world: string, name: ExportName, page: string): string {
    const trials = this.results.get(world)?.sorted() ?? [];
    return [...EXPORTS[name](computeMetrics(trials), trials, page)].join('');
  }
}
