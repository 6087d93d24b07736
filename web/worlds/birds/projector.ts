/** Plays the reel of one shot on the cast. */
import type { PointData } from 'pixi.js';
import { clamp } from '../../../engine/base/numbers.ts';
import { sampleAt, type Happening, type Sample } from '../../../sims/birds/physics/film.ts';
import { TICK } from '../../../sims/birds/physics/flight.ts';
import type { Reel } from '../../../sims/birds/picture.ts';
import { cracksOf } from '../../../sims/birds/state.ts';
import { UNIT } from './art.ts';
import type { Cast } from './cast.ts';
import type { Effects } from './effects.ts';
import { drawn } from './place.ts';
import { sound } from './sound.ts';

export const TICK_MS = 1000 * TICK;
/** So many ticks after the last thing of note, the rest goes by so much faster. */
const TAIL = { after: 45, haste: 5 };
const LEAST_SHOWN_POINTS = 100;
const KNOCK_SPEEDS = { least: 1.5, loudest: 9 };

export class Projector {
  /** The launched bird's way so far. */
  readonly trail: PointData[] = [];
  tick: number;
  private readonly climax: number;

  /** All that happens before the tick `from` has been shown already. */
  constructor(
    private readonly reel: Reel,
    private readonly cast: Cast,
    private readonly effects: Effects,
    private readonly from = 0,
  ) {
    const notable = reel.happenings.filter(
      (it) => it.type !== 'impact' || it.speed > KNOCK_SPEEDS.least * 2,
    );
    this.climax = clamp((notable.at(-1)?.tick ?? reel.ticks) + TAIL.after, from, reel.ticks);
    this.tick = from - 1;
    cast.reset(reel.before);
  }

  /** At normal speed. */
  get ms(): number {
    return (
      TICK_MS * (this.climax - this.from + Math.max(0, this.reel.ticks - this.climax) / TAIL.haste)
    );
  }

  /** The tick of the launched bird's first contact, or of its end. */
  get landing(): number {
    const [bird] = this.reel.tracks;
    const hit = this.reel.happenings.find(
      (it) => it.type === 'impact' && it.ids.includes(bird?.figure.id ?? NaN),
    );
    return hit?.tick ?? bird?.path.length ?? 0;
  }

  seekShare(share: number): void {
    const tick = this.from + (share * this.ms) / TICK_MS;
    this.seek(tick <= this.climax ? tick : this.climax + (tick - this.climax) * TAIL.haste);
  }

  /** Only forwards. */
  seek(tick: number): void {
    const { reel, cast, trail } = this;
    for (const it of reel.happenings) if (it.tick > this.tick && it.tick <= tick) this.stage(it);
    this.tick = tick;
    for (const track of reel.tracks) {
      const { figure, from, path, goneAt = Infinity } = track;
      if (tick >= goneAt) cast.remove(figure.id);
      if (tick < from || tick >= goneAt) continue;
      if (!cast.figureOf(figure.id))
        cast.add(
          figure,
          (path[1]?.[0] ?? 0) * Math.cos(figure.angle) < figure.x * Math.cos(figure.angle),
        );
      const [before, after] = [sampleAt(track, Math.floor(tick)), sampleAt(track, Math.ceil(tick))];
      cast.move(
        figure.id,
        before.map((it, axis) => it + ((after[axis] ?? it) - it) * (tick % 1)) as unknown as Sample,
      );
    }
    trail.push(
      ...(reel.tracks[0]?.path.slice(trail.length, Math.floor(tick) + 1) ?? []).map(drawn),
    );
  }

  private stage(it: Happening): void {
    const { cast, effects } = this;
    const at = drawn(it.at);
    const look = 'id' in it ? cast.figureOf(it.id)?.look : undefined;
    if ('points' in it && look && it.points >= (it.type === 'harm' ? LEAST_SHOWN_POINTS : 1))
      effects.score(at, it.points, look.colour);
    switch (it.type) {
      case 'impact':
        if (it.speed > KNOCK_SPEEDS.least)
          sound('knock', Math.min(1, it.speed / KNOCK_SPEEDS.loudest));
        return;
      case 'harm':
        return cast.crack(it.id, cracksOf(it.wear));
      case 'destroyed':
        if (look) effects.debris(at, look.colour, look.section === 'pigs');
        return sound(look?.section === 'pigs' ? 'pop' : 'shatter', 0.7);
      case 'blast':
        effects.flash(at, it.radius * UNIT * 0.7);
        return sound('blast');
      case 'power':
        effects.debris(at, '#ffffff', true);
        return sound('power', 0.6);
    }
  }
}
