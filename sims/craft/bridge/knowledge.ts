import { own } from '../../../engine/base/json.ts';
import { namesIn, withNames } from '../../../engine/rules/names.ts';
import { craftSchema, type CraftRules } from '../rulebook.ts';
import { isTap, sortOf, type Sort } from '../queries.ts';

/** The rulebooks that an agent has, under the names that it thinks are in use. */
export class Knowledge {
  /** What normal games are like. */
  readonly normal: CraftRules;
  /** What the model is built from: the same, except for an oracle. */
  readonly rules: CraftRules;
  readonly isOracle: boolean;
  /** What broken blocks leave lying about. */
  readonly leavings: ReadonlySet<string>;
  /** The items that something needs to have in hand. */
  readonly tools: ReadonlySet<string>;
  /** For an oracle, the verbs that events follow: what they do is yet to be found out. */
  readonly eventfulVerbs: ReadonlySet<string>;
  /** The kinds of block that other actors break. */
  readonly coveted: ReadonlySet<string>;
  private readonly names: ReadonlySet<string>;

  constructor(
    normal: CraftRules,
    truth: CraftRules | undefined,
    names: Readonly<Record<string, string>>,
  ) {
    const isRenamed = Object.keys(names).length > 0;
    this.normal = isRenamed
      ? withNames(craftSchema, normal, (name) => own(names, name) ?? name)
      : normal;
    this.rules = truth ?? this.normal;
    this.isOracle = truth !== undefined;
    this.leavings = new Set(Object.values(this.rules.blocks).flatMap(({ leaves }) => leaves ?? []));
    this.tools = new Set(
      Object.values(this.rules.blocks).flatMap(({ needs, use }) =>
        [needs ?? [], use?.needs ?? []].flat(),
      ),
    );
    this.eventfulVerbs = new Set(
      Object.values(truth?.events ?? {}).flatMap(({ after }) => after ?? []),
    );
    const chores = Object.values(this.rules.actors).flatMap((actor) => Object.values(actor.chores));
    this.coveted = new Set(chores.flatMap((it) => (it.do === 'break' ? (it.target ?? []) : [])));
    this.names = namesIn(craftSchema, this.normal);
  }

  isFamiliarName(name: string): boolean {
    return this.names.has(name);
  }

  isFamiliar(kind: string, sort: Sort): boolean {
    const { normal } = this;
    if (sort !== 'loose')
      return sortOf(normal, kind) === sort || (sort === 'block' && isTap(normal, kind));
    return (
      sortOf(normal, kind) === sort &&
      (Object.hasOwn(normal.layout, kind) || this.leavings.has(kind))
    );
  }
}
