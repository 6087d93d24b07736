/** What an observation shows that the normal rules cannot give. */
import type { Surprise } from '../../../engine/agents/surprise.ts';
import { own } from '../../../engine/base/json.ts';
import { counted, oneOf, shortNumber, spoken } from '../../../engine/base/text.ts';
import { signedDegrees } from '../../../engine/base/trig.ts';
import type { RoverObservation } from '../observation.ts';
import type { Mission, RoverRules } from '../rulebook.ts';

const odd = (
  kind: Surprise['kind'],
  key: string,
  text: string,
  places: Surprise['places'] = [],
): Surprise => ({ kind, key, text, places });

export function odditiesIn(
  observation: RoverObservation,
  earlier: RoverObservation | undefined,
  normal: RoverRules,
): Surprise[] {
  const { things, mission, briefing, steps, stepsLeft } = observation;
  const found: Surprise[] = [];
  for (const { id, kind, role, radius, colour, at } of things) {
    const usual = own(normal.kinds, kind);
    if (!usual)
      found.push(
        odd('unknown-thing', `new ${kind}`, `I see something new: ${id} is ${oneOf(kind)}.`, [at]),
      );
    else if (usual.role !== role || usual.radius !== radius || (usual.colour ?? null) !== colour)
      found.push(
        odd('unusual-start', `odd ${kind}`, `${id} does not look as ${oneOf(kind)} usually does.`, [
          at,
        ]),
      );
    if (earlier && !own(normal.discoveries, kind) && !earlier.things.some((it) => it.id === id))
      found.push(
        odd('unexplained-change', `appeared ${kind}`, `${id} has turned up out of nowhere.`, [at]),
      );
  }
  for (const { id, kind, at, priority } of earlier?.things ?? []) {
    const now = things.find((it) => it.id === id);
    if (now?.priority !== priority)
      found.push(
        odd(
          'unexplained-change',
          `changed ${kind}`,
          `${id} has ${now ? 'changed its priority' : 'vanished'}.`,
          [at],
        ),
      );
  }
  for (const key of Object.keys(mission) as (keyof Mission)[]) {
    if (mission[key] === normal.mission[key]) continue;
    const name = spoken(key.replace(/[A-Z]/g, (it) => ` ${it.toLowerCase()}`));
    const text = `My orders have changed: the figure for “${name}” is ${shortNumber(mission[key])}, not ${shortNumber(normal.mission[key])}.`;
    found.push(odd('unusual-start', `mission ${key}`, text));
  }
  if (steps + stepsLeft !== normal.limits.steps && stepsLeft > 0)
    found.push(
      odd(
        'unusual-start',
        'time',
        `I have ${counted(steps + stepsLeft, 'step')} in all, not ${normal.limits.steps}.`,
      ),
    );
  return earlier || briefing || steps > 0 ? found : [...found, ...oddStart(observation, normal)];
}

function oddStart({ rover, things }: RoverObservation, { layout, kinds }: RoverRules): Surprise[] {
  const { start, placed, scattered, field, emergency } = layout;
  const found: Surprise[] = [];
  if (rover.fuel !== start.fuel || rover.sensors !== start.sensors)
    found.push(
      odd(
        'unusual-start',
        'load',
        `I start with ${counted(rover.sensors, 'sensor')} and ${Math.round(100 * rover.fuel)}% of a tank, which is not my usual load.`,
      ),
    );
  if (rover.at.join() !== start.at.join() || rover.heading !== signedDegrees(start.heading))
    found.push(odd('unusual-start', 'place', 'I do not start where I usually do.', [start.at]));
  for (const [kind, { role }] of Object.entries(kinds)) {
    const least =
      (own(scattered, kind) ?? 0) + Object.values(placed).filter((it) => it.kind === kind).length;
    const most = least + Number(role === 'astronaut' && emergency > 0);
    const count = things.filter((it) => it.kind === kind).length;
    if (count < least || count > most)
      found.push(
        odd(
          count < least ? 'missing-thing' : 'unusual-start',
          `count ${kind}`,
          `I see ${counted(count, spoken(kind))}, where I expect ${least}.`,
        ),
      );
  }
  const stray = things.find(({ id, at }) => {
    const usual = own(placed, id);
    return usual
      ? usual.at.join() !== at.join()
      : Math.abs(at[0]) > field.width / 2 + 0.1 || Math.abs(at[1]) > field.height / 2 + 0.1;
  });
  return stray
    ? [
        ...found,
        odd('unusual-start', 'stray', `${stray.id} is not where such things lie.`, [stray.at]),
      ]
    : found;
}
