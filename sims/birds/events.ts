/** The birds world in the words of `events` rules. */
import { clamp } from '../../engine/base/numbers.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Binding } from '../../engine/pddl/evaluate.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { PLAYER } from '../../engine/rules/common-terms.ts';
import { changeable, term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import type { Space } from '../../engine/world/space.ts';
import type { EventStage } from '../../engine/world/world.ts';
import type { BirdsAction, Shot } from './actions.ts';
import type { PlayState } from './play-state.ts';
import { sectionOf, traitsOf } from './kinds.ts';
import { MAX_BIRDS, MAX_PIECES, thingOf } from './level.ts';
import { onFreeGround } from './levels/ground.ts';
import { isBody, type Thing } from './state.ts';

export const VOCABULARY: Vocabulary = {
  types: { pig: 'Each pig.', block: 'Each block, TNT included.' },
  constants: {
    birds: 'In a force or `senses.recolour`, every bird.',
    blocks: 'In a force, `senses.hide` or `senses.recolour`, every block.',
    pigs: 'In a force, `senses.hide` or `senses.recolour`, every pig.',
  },
  actionVariables: { '?bird': 'The kind of the bird in the slingshot.' },
  predicates: {
    is: term('?thing ?kind', 'It is of this kind, or like it.'),
    hit: term('?thing', 'A bird touched it in the last shot.'),
  },
  quantities: {
    x: term('?thing', 'How far to the right it is.'),
    y: term('?thing', 'How high it is.'),
    wear: changeable('?thing', 'The share of its life that it has lost.'),
    count: term('?kind', 'How many things of this kind there are.'),
    angle: term('', 'That of the shot, in degrees.'),
    power: term('', 'That of the shot, in percent.'),
    'birds-left': term('', 'Birds still to be shot.'),
    'birds-spent': term('', 'Birds shot so far.'),
    points: changeable('', 'The points so far.', 'nearest'),
  },
  verbs: {
    destroy: term('?thing', 'Takes it away.'),
    shield: term('?thing', 'It takes no harm in the next shot.'),
    become: term('?thing ?kind', 'A block changes its material, or a pig its kind.'),
    spawn: term('?kind', 'Puts a pig or a small block on free ground, or adds a bird.'),
    'lose-bird': term('', 'Takes away the next bird.'),
  },
  worldEvents: { destroyed: term('?kind', 'A thing of this kind went in the last shot.') },
  distanceUnit: 'units',
};

const SPAWNED = { shape: 'square-small', from: -8, to: 8 };
const MOST_WEAR = 0.999;

export class BirdsEvents implements EventStage<BirdsAction> {
  /** The player is the slingshot, and north is up. */
  readonly space: Space = {
    placeOf: (object) => {
      const thing = this.thingCalled(object);
      const place =
        object === PLAYER ? this.state.field.sling : thing && ([thing.x, thing.y] as const);
      return place && [place[0], -place[1]];
    },
    heading: () => [this.state.field.sling[0] > 0 ? -1 : 1, 0],
  };
  private shot: Shot | undefined;
  private hit = new Set<number>();
  private raised: Call[] = [];
  private lastId: number;

  constructor(
    private readonly state: PlayState,
    private readonly chance: Random,
  ) {
    this.lastId = Math.max(...state.field.things.map(({ id }) => id));
  }

  noteShot(): void {
    const { last } = this.state;
    const happenings = last?.film.happenings ?? [];
    const kinds = new Map(last?.before.things.map(({ id, kind }) => [id, kind]));
    const pairs = happenings.flatMap((it) => (it.type === 'impact' ? [it.ids] : []));
    this.hit = new Set(pairs.filter((ids) => ids.some((id) => !kinds.has(id))).flat());
    this.raised = happenings.flatMap((it) =>
      it.type === 'destroyed' ? { name: 'destroyed', args: [kinds.get(it.id) ?? ''] } : [],
    );
  }

  bindingFor(action: BirdsAction): Binding {
    this.shot = action.verb === 'shoot' ? action : undefined;
    this.raised = [];
    return { '?bird': this.state.field.birds[0] ?? '' };
  }

  objectsOf(types: readonly string[]): string[] {
    const { rules, field } = this.state;
    return field.things
      .filter(
        (it) =>
          isBody(rules, it) &&
          types.includes(sectionOf(rules, it.kind) === 'pigs' ? 'pig' : 'block'),
      )
      .map(({ id }) => `#${id}`);
  }

  holds({ name, args: [object = '', kind = ''] }: Call): boolean {
    const thing = this.thingCalled(object);
    if (name === 'hit') return thing !== undefined && this.hit.has(thing.id);
    return traitsOf(this.state.rules, thing?.kind ?? object).lineage.includes(kind);
  }

  valueOf({ name, args: [object = ''] }: Call): number {
    const { field, points } = this.state;
    if (name === 'x' || name === 'y' || name === 'wear')
      return this.thingCalled(object)?.[name] ?? NaN;
    if (name === 'count') return field.things.filter(({ kind }) => kind === object).length;
    if (name === 'angle') return (this.shot?.angle ?? NaN) / 10;
    if (name === 'power') return this.shot?.power ?? NaN;
    return name === 'points'
      ? points
      : name === 'birds-left'
        ? field.birds.length
        : field.birdsSpent;
  }

  setValue({ name, args: [object = ''] }: Call, value: number): void {
    if (name === 'points') this.state.points = Math.max(0, Math.round(value));
    else this.change(object, (it) => [{ ...it, wear: clamp(value, 0, MOST_WEAR) }]);
  }

  perform({ name, args: [object = '', kind = ''] }: Call): void {
    const { state } = this;
    const { rules, field } = state;
    if (name === 'spawn') this.spawn(object);
    if (name === 'lose-bird') state.field = { ...field, birds: field.birds.slice(1) };
    if (name === 'shield') this.change(object, (it) => [{ ...it, isShielded: true }]);
    if (name === 'become')
      this.change(object, (it) => [
        sectionOf(rules, kind) === sectionOf(rules, it.kind) ? { ...it, kind } : it,
      ]);
    if (name === 'destroy') {
      this.change(object, () => []);
      state.isStirred = true;
    }
  }

  takeEvents(): readonly Call[] {
    return this.raised.splice(0);
  }

  private thingCalled(name: string): Thing | undefined {
    return this.state.field.things.find(({ id }) => name === `#${id}`);
  }

  private change(name: string, replace: (thing: Thing) => Thing[]): void {
    const [{ field }, thing] = [this.state, this.thingCalled(name)];
    this.state.field = {
      ...field,
      things: field.things.flatMap((it) => (it === thing ? replace(it) : it)),
    };
  }

  private spawn(kind: string): void {
    const { state } = this;
    const { rules, field } = state;
    const section = sectionOf(rules, kind);
    if (section === 'birds' && field.birds.length < MAX_BIRDS)
      state.field = { ...field, birds: [...field.birds, kind] };
    if ((section !== 'pigs' && section !== 'materials') || field.things.length >= MAX_PIECES)
      return;
    const piece = onFreeGround(
      rules,
      field.things,
      { kind, shape: SPAWNED.shape },
      [SPAWNED.from, SPAWNED.to],
      this.chance,
    );
    if (piece)
      state.field = { ...field, things: [...field.things, thingOf(rules, piece, ++this.lastId)] };
  }
}
