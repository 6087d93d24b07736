import type { JSX } from 'preact';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { ArenaObservation } from '../../../sims/arena/observation.ts';
import { Tally } from '../Tally.tsx';

export function tallyOf({ player, ticksLeft }: ArenaObservation): string {
  return `Health ${player.health} · ammo ${player.ammo} · ${wholeNumber(ticksLeft)} ticks left`;
}

export function Hud({ observation }: { observation: ArenaObservation }): JSX.Element {
  return <Tally>{tallyOf(observation)}</Tally>;
}
