import type { JSX } from 'preact';
import { counted, shortNumber, wholeNumber } from '../../../engine/base/text.ts';
import type { RoverPicture } from '../../../sims/rover/observation.ts';
import { Tally } from '../Tally.tsx';

export function tallyOf({ rover, points, mission }: RoverPicture): string {
  return [
    `Fuel ${Math.round(100 * rover.fuel)}%`,
    counted(rover.sensors, 'sensor'),
    ...(rover.doseSoFar >= 0.05
      ? [`dose ${rover.doseSoFar.toFixed(1)} of ${shortNumber(mission.doseLimit)}`]
      : []),
    `${wholeNumber(points)} points`,
  ].join(' · ');
}

export function Hud({ observation }: { observation: RoverPicture }): JSX.Element {
  return <Tally>{tallyOf(observation)}</Tally>;
}
