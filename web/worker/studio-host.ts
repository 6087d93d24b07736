import { InputError, PlacedError, type Position } from '../../engine/base/errors.ts';
import { hashOf } from '../../engine/base/hash.ts';
import type { JsonObject } from '../../engine/base/json.ts';
import { checkPatch } from '../../engine/rules/authoring.ts';
import { jsonSchemaOf } from '../../engine/rules/json-schema.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { defaultPreset, rulebookOf } from '../../engine/rules/rulebook.ts';
import type { Shape } from '../../engine/rules/shapes.ts';
import { makeLink } from '../../engine/runs/link.ts';
import { Run } from '../../engine/runs/run.ts';
import { DEFAULT_AGENT, makeScenario } from '../../engine/runs/scenario.ts';
import { Assayer, type Ground } from '../../engine/studio/filters/assayer.ts';
import type { Findings } from '../../engine/studio/filters/findings.ts';
import type { Shift } from '../../engine/studio/filters/viability.ts';
import { generate, type Order } from '../../engine/studio/generator/generate.ts';
import type { Model } from '../../engine/tsal/model.ts';
import { readModel, SourceError, type Sources } from '../../engine/tsal/read.ts';
import { writeModel } from '../../engine/tsal/write.ts';
import type { Registry } from '../../engine/world/registry.ts';
import type { World } from '../../engine/world/world.ts';
import { wordingsOf } from './wordings.ts';

/** All that the page needs to know of the normal rules. */
export interface Outline {
  readonly preset: string;
  readonly presets: readonly (readonly [id: string, title: string])[];
  readonly rules: JsonObject;
  readonly schema: Shape;
  /** What the generator can be aimed at. */
  readonly names: readonly string[];
}

export type DomainReading =
  | { readonly domain: JsonObject; readonly warnings: readonly string[] }
  | { readonly part: keyof Sources; readonly reason: string; readonly position?: Position };

/** What the Studio asks of its workers. */
export class StudioHost {
  private kept: { key: string; assayer: Assayer } | undefined;

  constructor(private readonly registry: Registry) {}

  readDomain(sources: Sources): DomainReading {
    try {
      const { model, warnings } = readModel(sources);
      return {
        domain: model,
        warnings: warnings.map(
          ({ part, position, text }) => `The ${part}, line ${position.line}: ${text}`,
        ),
      };
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      const { part, cause } = error;
      return cause instanceof PlacedError
        ? { part, reason: cause.reason, position: cause.position }
        : { part, reason: cause.message };
    }
  }

  async outline(ground: Ground): Promise<Outline> {
    const world = await this.worldOf(ground);
    const { preset = defaultPreset(world) } = ground;
    const { rules } = rulebookOf(world, preset);
    const names = Object.values((await world.lexicon?.())?.names?.(rules) ?? {}).flat();
    return {
      preset,
      presets: Object.entries(world.presets).map(([id, { title }]) => [id, title]),
      rules: rules as unknown as JsonObject,
      schema: jsonSchemaOf(world),
      names: [...new Set(names)].sort(),
    };
  }

  async generate(ground: Ground, order: Omit<Order, 'preset'>): Promise<Novelty[]> {
    return (await generate(await this.worldOf(ground), { ...order, preset: ground.preset })).map(
      ({ novelty }) => novelty,
    );
  }

  /** What is wrong with a patch, beginning with the key at fault. */
  async faultIn(ground: Ground, patch: JsonObject): Promise<string | undefined> {
    const world = await this.worldOf(ground);
    try {
      checkPatch(world, ground.preset, patch);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  async sentences(ground: Ground, patch: JsonObject): Promise<readonly string[]> {
    const [wording] = await wordingsOf(await this.worldOf(ground), ground.preset, [patch]);
    return wording?.sentences ?? [];
  }

  async assay(
    ground: Ground,
    novelty: Novelty,
    mostGames: number,
    onProgress?: (findings: Findings) => void,
  ): Promise<Findings> {
    return (await this.assayerFor(ground)).assay(novelty, { mostGames, onProgress });
  }

  async shift(ground: Ground, novelty: Novelty, mostGames: number): Promise<Shift> {
    return (await this.assayerFor(ground)).shift(novelty, mostGames);
  }

  async beatsAgent(ground: Ground, novelty: Novelty): Promise<boolean> {
    return (await this.assayerFor(ground)).beatsAgent(novelty);
  }

  /** The fragment of a link to a run that is yet to be played: one normal game, and then the novelty. */
  async watchAddress(ground: Ground, novelty: Novelty): Promise<string> {
    const world = await this.worldOf(ground);
    const scenario = makeScenario(world, {
      preset: ground.preset,
      seed: ground.seed,
      novelties: [{ novelty, onset: 1 }],
    });
    return makeLink(
      new Run(world, scenario).recording(world.agents[DEFAULT_AGENT]?.version ?? 0),
      '',
    );
  }

  async asTsal(ground: Ground, novelty: Novelty): Promise<Required<Sources>> {
    return writeModel(
      rulebookOf(await this.worldOf(ground), ground.preset, [novelty]).rules as unknown as Model,
    );
  }

  private async assayerFor(ground: Ground): Promise<Assayer> {
    const key = hashOf(ground);
    if (this.kept?.key !== key)
      this.kept = {
        key,
        assayer: new Assayer(await this.worldOf(ground), ground.preset, ground.seed),
      };
    return this.kept.assayer;
  }

  private worldOf({ world, domain }: Ground): Promise<World> {
    return this.registry.load(world, domain);
  }
}
