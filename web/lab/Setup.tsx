import type { ComponentChildren, JSX } from 'preact';
import { MAX_SEED } from '../../engine/base/random.ts';
import { counted } from '../../engine/base/text.ts';
import { sum } from '../../engine/metrics/statistics.ts';
import { sizeOf } from '../../engine/trials/design.ts';
import type { Menu } from '../worker/lab-host.ts';
import type { Bench } from './bench.ts';
import { batteriesOf, choices, choose, keyOf, NONE, playable, toggled } from './choices.ts';

export function Setup({ bench, menu }: { bench: Bench; menu: Menu }): JSX.Element {
  const form = choices.value;
  const firstFew = menu.worlds.slice(0, 1).flatMap((world) =>
    Object.keys(world.novelties)
      .slice(0, 3)
      .map((id) => keyOf(world, id)),
  );
  const picked = form.novelties ?? new Set(firstFew);
  const pick = (keys: string[], isOn: boolean): void =>
    choose({ novelties: toggled(picked, keys, isOn) });
  const batteries = batteriesOf(menu, picked, form);
  const total = sum(batteries.map(sizeOf));
  const presets = menu.worlds.flatMap((world) => (world.presets.length > 1 ? world.presets : []));
  return (
    <form
      class="panel setup"
      aria-label="Battery"
      onSubmit={(event) => {
        event.preventDefault();
        void bench.run(batteries);
      }}
    >
      {menu.worlds.map((world) => {
        const ids = playable(world, form.preset);
        const keys = ids.map((id) => keyOf(world, id));
        return (
          <fieldset key={world.id}>
            <legend class="eyebrow">{world.title}: novelties</legend>
            <Check
              isOn={keys.every((key) => picked.has(key))}
              onToggle={(isOn) => pick(keys, isOn)}
            >
              <b>All {ids.length}</b>
            </Check>
            <div class="checks">
              {[NONE, ...ids].map((id) => (
                <Check
                  key={id}
                  isOn={picked.has(keyOf(world, id))}
                  onToggle={(isOn) => pick([keyOf(world, id)], isOn)}
                >
                  {world.novelties[id]?.title ?? 'No novelty, to count false alarms'}
                </Check>
              ))}
            </div>
          </fieldset>
        );
      })}
      <fieldset class="row">
        <legend class="eyebrow">Agents</legend>
        {[...new Set(menu.worlds.flatMap(({ agents }) => agents))].map((agent) => (
          <Check
            key={agent}
            isOn={form.agents.has(agent)}
            onToggle={(isOn) => choose({ agents: toggled(form.agents, [agent], isOn) })}
          >
            {agent}
          </Check>
        ))}
      </fieldset>
      <div class="numbers">
        <Count name="trials" label="Trials each" min={1} max={10_000} />
        <Count name="games" label="Games a trial" min={2} max={1000} />
        <Count name="seed" label="Seed" min={0} max={MAX_SEED} />
      </div>
      <details>
        <summary>More conditions</summary>
        <div class="more">
          <Check isOn={form.announce} onToggle={(announce) => choose({ announce })}>
            Announce the onset
          </Check>
          <Check isOn={form.scramble} onToggle={(scramble) => choose({ scramble })}>
            Scramble the names of new things
          </Check>
          <Check isOn={form.perturb} onToggle={(perturb) => choose({ perturb })}>
            Vary each novelty's numbers and things
          </Check>
          <Count name="warmup" label="Warm-up games" min={0} max={1000} />
          <Choice
            name="detector"
            label="Who reports"
            first="The agent itself"
            options={menu.detectors}
          />
          {presets.length > 0 && (
            <Choice
              name="preset"
              label="Preset"
              first="What each novelty needs"
              options={presets}
            />
          )}
        </div>
      </details>
      <button
        class="primary"
        disabled={batteries.length === 0 || bench.progress.value?.state === 'running'}
      >
        {batteries.length === 0
          ? 'Choose a novelty and an agent'
          : `Run ${counted(total || 0, 'trial')}`}
      </button>
    </form>
  );
}

interface CheckProps {
  isOn: boolean;
  onToggle: (isOn: boolean) => void;
  children: ComponentChildren;
}

function Check({ isOn, onToggle, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onToggle(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface CountProps {
  name: 'trials' | 'games' | 'seed' | 'warmup';
  label: string;
  min: number;
  max: number;
}

function Count({ name, label, min, max }: CountProps): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        defaultValue={choices.peek()[name]}
        onInput={({ currentTarget }) =>
          currentTarget.value && choose({ [name]: currentTarget.valueAsNumber })
        }
      />
    </label>
  );
}

interface ChoiceProps {
  name: 'detector' | 'preset';
  label: string;
  first: string;
  options: readonly string[];
}

function Choice({ name, label, first, options }: ChoiceProps): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <select
        value={choices.value[name]}
        onChange={(event) => choose({ [name]: event.currentTarget.value })}
      >
        <option value="">{first}</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}
