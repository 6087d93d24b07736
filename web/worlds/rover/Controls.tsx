import type { JSX } from 'preact';
import { REACH, type Task } from '../../../sims/rover/actions.ts';
import type { RoverPicture } from '../../../sims/rover/observation.ts';
import { distance } from '../../../sims/rover/state.ts';
import { Pad } from '../Pad.tsx';
import { useKeys } from '../use-keys.ts';
import type { Act } from '../view.ts';
import { nudge, taskFor, visit, wishOfKey, work } from './input.ts';

const LABELS = { north: 'Drive', south: 'Creep', west: 'Turn left', east: 'Turn right' };
const TASKS: Readonly<Record<Task, string>> = {
  deposit: 'Place a sensor at',
  collect: 'Collect',
  refuel: 'Refuel at',
  rescue: 'Rescue',
};

interface ControlsProps {
  observation: RoverPicture;
  act: Act<RoverPicture>;
}

export function Controls({ observation: { things, rover }, act }: ControlsProps): JSX.Element {
  useKeys(act, wishOfKey);
  return (
    <div class="world-controls">
      <p class="muted">
        Place your sensors at targets and bring in any astronaut, then finish. Click a place to
        drive straight there, and a thing again to work on it. Keep out of the orange and green
        zones.
      </p>
      <div class="row">
        <Pad labels={LABELS} onPress={(arrow) => act(nudge(arrow))} />
        <button onClick={() => act(work)}>
          Work <kbd>E</kbd>
        </button>
        <button onClick={() => act(() => [{ verb: 'finish' }])}>Finish</button>
      </div>
      <div class="row pills" role="group" aria-label="Places">
        {things.map((thing) => {
          const task = taskFor(thing);
          const isHere = distance(thing.at, rover.at) < REACH;
          return (
            task && (
              <button
                key={thing.id}
                class={isHere ? 'primary' : ''}
                onClick={() => act(visit(thing))}
              >
                {isHere ? TASKS[task] : 'Go to'} {thing.id}
              </button>
            )
          );
        })}
      </div>
    </div>
  );
}
