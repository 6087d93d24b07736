import type { Container, Sprite } from 'pixi.js';
import { own } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { samePoint } from '../../../sims/craft/geometry.ts';
import type { CraftObservation } from '../../../sims/craft/observation.ts';
import { isSensedFrom, roomAt } from '../../../sims/craft/rooms.ts';
import type { Sort } from '../../../sims/craft/queries.ts';
import { spoken } from '../../../sims/craft/wording.ts';
import type { Figure } from '../../stage/figure.ts';
import { easeInOut, easeOut, type Theatre } from '../../stage/theatre.ts';
import { figureOf } from './art.ts';
import { CELL, cellAt, centreOf } from './ground.ts';
import { label } from '../../stage/label.ts';

interface Prop {
  readonly sprite: Sprite;
  figure: Figure;
  cell: Point;
}

/** Of a thing in another room, which is only remembered. */
const REMEMBERED_ALPHA = 0.45;
/** Of a tall thing that the player stands behind. */
const SCREEN_ALPHA = 0.55;

/** The sprites of the blocks, loose items and actors. `time` scales animations; 0 is none. */
export class Props {
  private readonly props = new Map<string, Prop>();

  constructor(
    private readonly theatre: Theatre,
    private readonly layer: Container,
  ) {}

  /** With no time, it also forgets what other rooms held. */
  match(observation: CraftObservation, time: number): void {
    const { blocks, items, actors, looks, rooms, player } = observation;
    const stale = new Map(this.props);
    const sorts = { block: blocks, loose: items, actor: actors };
    for (const [sort, things] of Object.entries(sorts)) {
      for (const [index, { kind, at }] of things.entries()) {
        // Actors move, so they are told apart by their rank among their kind.
        const which =
          sort === 'actor' ? things.slice(0, index).filter((it) => it.kind === kind).length : at;
        const key = `${kind} ${String(which)}`;
        const figure = figureOf(kind, sort as Sort, own(looks, kind));
        const prop = this.props.get(key);
        if (prop) this.update(prop, figure, at, time);
        else this.props.set(key, this.enter(figure, at, time, sort === 'actor' && spoken(kind)));
        stale.delete(key);
      }
    }
    const screen = this.coverOf(centreOf(player.at));
    if (screen && screen.figure.box[3] > 2 * CELL.height) screen.sprite.alpha = SCREEN_ALPHA;
    const here = roomAt(player.at, rooms);
    for (const [key, { sprite, cell }] of stale) {
      if (time > 0 && !isSensedFrom(here, cell, rooms)) sprite.alpha = REMEMBERED_ALPHA;
      else {
        this.props.delete(key);
        this.fell(sprite, cell[0] >= player.at[0] ? 1 : -1, time);
      }
    }
  }

  spriteAt(cell: Point): Sprite | undefined {
    return [...this.props.values()].find((prop) => samePoint(prop.cell, cell))?.sprite;
  }

  /** A click on a tall thing means the cell on which it stands. */
  cellUnder(point: { x: number; y: number }): Point {
    const cell = cellAt(point);
    return this.spriteAt(cell) ? cell : (this.coverOf(point)?.cell ?? cell);
  }

  /** The foremost thing that is drawn over a point. */
  private coverOf(point: { x: number; y: number }): Prop | undefined {
    const covering = [...this.props.values()].filter(
      ({ sprite, figure: { box } }) =>
        Math.abs(point.x - sprite.x) < box[2] * 0.35 &&
        point.y < sprite.y &&
        point.y > sprite.y + box[1] * 0.9,
    );
    return covering.toSorted((a, b) => b.sprite.y - a.sprite.y)[0];
  }

  private enter(figure: Figure, cell: Point, time: number, name: string | false): Prop {
    const sprite = this.layer.addChild(this.theatre.sprite(figure));
    put(sprite, centreOf(cell));
    if (name) {
      sprite.allowChildren = true;
      sprite.addChild(label(name, '#2c2620', 14)).y = 26;
    }
    if (time > 0)
      void this.theatre.tween(260 * time, (t) => !sprite.destroyed && sprite.scale.set(easeOut(t)));
    return { sprite, figure, cell };
  }

  private update(prop: Prop, figure: Figure, cell: Point, time: number): void {
    const { sprite } = prop;
    sprite.alpha = 1;
    if (prop.figure !== figure) this.theatre.dress(sprite, (prop.figure = figure));
    if (samePoint(prop.cell, cell)) return;
    prop.cell = cell;
    const [{ x, y }, to] = [sprite, centreOf(cell)];
    if (time === 0) return put(sprite, to);
    void this.theatre.tween(450 * time, (t) => {
      const share = easeInOut(t);
      if (sprite.destroyed || prop.cell !== cell) return;
      put(sprite, { x: x + (to.x - x) * share, y: y + (to.y - y) * share });
    });
  }

  private fell(sprite: Sprite, away: number, time: number): void {
    const remove = (): void => sprite.destroy({ children: true });
    if (time === 0) return remove();
    void this.theatre
      .tween(600 * time, (t) => {
        sprite.rotation = away * 1.45 * t * t;
        sprite.alpha = Math.min(1, 3 * (1 - t));
      })
      .then(remove);
  }
}

function put(sprite: Sprite, place: { x: number; y: number }): void {
  sprite.position.copyFrom(place);
  sprite.zIndex = place.y;
}
