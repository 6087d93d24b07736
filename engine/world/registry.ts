import type { AgentDefinition } from '../agents/agent.ts';
import { playerOf } from '../agents/roster.ts';
import { InputError, messageOf, quote } from '../base/errors.ts';
import type { JsonObject } from '../base/json.ts';
import { lookUp } from '../base/suggest.ts';
import type { World } from './world.ts';

/** Worlds by id. Each loads when first asked for. */
export type Catalog = Readonly<Record<string, () => Promise<World>>>;

/** The id of the world that plays PDDL and TSAL. */
export const DOMAIN_WORLD = 'domain';

/** What an outside module exports: a world, agents by id, or both. */
export interface Extension {
  readonly world?: World;
  readonly agents?: Readonly<Record<string, AgentDefinition>>;
}

const WORLD_KEYS = [
  'id',
  'title',
  'rulesVersion',
  'schema',
  'defaults',
  'presets',
  'startKeys',
  'actions',
  'causes',
  'vocabulary',
  'novelties',
  'agents',
  'createGame',
] as const;

/** The catalog's worlds, with outside worlds and agents added by module URL. */
export class Registry {
  /** A worker that registers these has the same worlds and agents. */
  readonly modules: string[] = [];
  private worlds: Catalog;
  private agents: Readonly<Record<string, AgentDefinition>> = {};

  constructor(private readonly catalog: Catalog) {
    this.worlds = catalog;
  }

  async register(url: string): Promise<void> {
    if (this.modules.includes(url)) return;
    const refuse = (cause: string): never => {
      throw new InputError(`${url}: ${cause}`);
    };
    if (url.startsWith('.')) refuse('give a whole URL, such as new URL(PATH, import.meta.url)');
    const loading = import(/* @vite-ignore */ url) as Promise<Extension>;
    const { world, agents } = await loading.catch((error: unknown) => refuse(messageOf(error)));
    if (!world && !agents) refuse('the module exports neither "world" nor "agents"');
    const missing = world && WORLD_KEYS.find((key) => world[key] === undefined);
    if (missing) refuse(`its world has no "${missing}"`);
    if (world && !/^[a-z][a-z\d-]*$/.test(world.id))
      refuse(`its world's id ${quote(world.id)} may have only small letters, digits and "-"`);
    if (world && Object.hasOwn(this.worlds, world.id))
      refuse(`there is a world ${quote(world.id)} already`);
    for (const [id, agent] of Object.entries(agents ?? {})) {
      if (typeof agent.create !== 'function' || !Number.isInteger(agent.version)) {
        refuse(`its agent ${quote(id)} needs a "create" function and a whole "version"`);
      }
    }
    if (world) this.worlds = { ...this.worlds, [world.id]: () => Promise.resolve(world) };
    this.agents = { ...this.agents, ...agents };
    this.modules.push(url);
  }

  /** A world, with the outside agents beside its own. With a `domain` of somebody's own, it plays that. */
  async load(id: string, domain?: JsonObject): Promise<World> {
    const listed = await lookUp(
      this.worlds,
      Object.hasOwn(this.worlds, id) ? id : id.toLowerCase(),
      'world',
    )();
    if (domain && !listed.withDomain)
      throw new InputError(`the world ${quote(id)} takes no planning domain`);
    const world = (domain && listed.withDomain?.(domain)) ?? listed;
    const clash = Object.keys(this.agents).find((agent) => Object.hasOwn(world.agents, agent));
    if (clash)
      throw new InputError(
        `${world.id} has an agent ${quote(clash)} already; give yours another id`,
      );
    return { ...world, agents: { ...world.agents, ...this.agents } };
  }

  /** Whether a module brought the world or the agent. Its code can then change with no change of version. */
  isFromModule(world: string, agent: string): boolean {
    return !Object.hasOwn(this.catalog, world) || Object.hasOwn(this.agents, playerOf(agent));
  }

  has(id: string): boolean {
    return [id, id.toLowerCase()].some((it) => Object.hasOwn(this.worlds, it));
  }

  loadAll(): Promise<World[]> {
    return Promise.all(Object.keys(this.worlds).map((id) => this.load(id)));
  }
}
