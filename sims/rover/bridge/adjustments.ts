/** For each attribute that was foretold wrongly, the rules that bear on it. */
import type { Adjustment } from '../../../engine/agents/repair/inquiry.ts';
import { capitalise, shortNumber, spoken } from '../../../engine/base/text.ts';
import { atan2, DEGREE, hypot } from '../../../engine/base/trig.ts';
import type { Mismatch } from '../../../engine/pug/embodiment.ts';
import type { RoverObservation } from '../observation.ts';
import { ROVER, type RoverRules } from '../rulebook.ts';
import { hiddenOf } from './percepts.ts';

type Own = keyof RoverRules['rover'];

const OWN: Readonly<
  Record<Own, { attributes: readonly string[]; says: (value: string) => string }>
> = {
  speed: { attributes: ['speed'], says: (it) => `My top speed is ${it} metres a step` },
  turn: { attributes: ['heading'], says: (it) => `Full left lock turns me ${sideways(it)}` },
  veer: {
    attributes: ['heading'],
    says: (it) => `I veer ${sideways(it)} with each metre`,
  },
  burn: { attributes: ['fuel'], says: (it) => `A step at full power burns ${it} of a tank` },
  turnBurn: { attributes: ['fuel'], says: (it) => `My sharpest turn burns ${it} of a tank` },
  refuel: { attributes: ['fuel'], says: (it) => `A depot gives ${it} of a tank a step` },
};

const COMPASS = [
  'east',
  'north-east',
  'north',
  'north-west',
  'west',
  'south-west',
  'south',
  'south-east',
];

function motion([x = 0, y = 0]: readonly number[]): string {
  return `${shortNumber(hypot(x, y))} metres a step to the ${COMPASS.at(Math.round(atan2(y, x) / DEGREE / 45)) ?? ''}`;
}

export function adjustmentsFor(
  mismatches: readonly Mismatch[],
  { things }: RoverObservation,
  believed: RoverRules,
): Adjustment[] {
  const isOff = (id: string, attributes: readonly string[]): boolean =>
    mismatches.some((it) => it.id === id && attributes.includes(it.attribute));
  const found = (Object.keys(OWN) as Own[])
    .filter((key) => isOff(ROVER, OWN[key].attributes))
    .map((key): Adjustment => ({
      key,
      size: 1,
      starts: [[believed.rover[key]]],
      patch: ([value = 0]) => ({ rover: { [key]: value } }),
      claim: ([value = 0]) => `${OWN[key].says(shortNumber(value))}.`,
    }));
  if (isOff(ROVER, ['x', 'y']))
    found.push({
      key: 'slope',
      size: 2,
      starts: [believed.slope],
      patch: (slope) => ({ slope }),
      claim: (slope) => `As I drive, I slide ${motion(slope)}.`,
    });
  for (const thing of things) {
    const { id, kind, radius } = thing;
    const { radiation, drift } = hiddenOf(thing, believed);
    const name = capitalise(`each ${spoken(kind)}`);
    if (radius > 0 && isOff(ROVER, ['dose']))
      found.push({
        key: `radiation ${kind}`,
        size: 1,
        starts: [[radiation]],
        patch: ([value = 0]) => ({ kinds: { [kind]: { radiation: value } } }),
        claim: ([value = 0]) => `${name} radiates ${shortNumber(value)} at its centre.`,
      });
    if (isOff(id, ['x', 'y']))
      found.push({
        key: `drift ${kind}`,
        size: 2,
        starts: [drift],
        patch: (values) => ({ kinds: { [kind]: { drift: values } } }),
        claim: (values) => `${name} moves by itself, ${motion(values)}.`,
      });
  }
  return found.filter((it) => found.find(({ key }) => key === it.key) === it);
}

function sideways(degrees: string): string {
  return `${degrees.replace('-', '')}° to the ${degrees.startsWith('-') ? 'right' : 'left'}`;
}
