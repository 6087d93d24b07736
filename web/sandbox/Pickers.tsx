import type { JSX } from 'preact';
import { MAX_SEED } from '../../engine/base/random.ts';
import type { ScenarioChoices } from '../../engine/runs/scenario.ts';
import { Icon } from '../shell/Icon.tsx';
import { VIEWS } from '../worlds/catalog.ts';
import type { WithController } from './controller.ts';
import { EditorButton } from './EditorButton.tsx';

/** World, agent and seed. A change starts a new run. */
export function Pickers({ controller }: WithController): JSX.Element | null {
  const setting = controller.setting.value;
  if (!setting) return null;
  const { world, agent, seed, preset, levels, novelties } = setting.scenario;
  // Somebody's own level stays, with the patch that it came with.
  const kept = levels && { levels, novelties };
  const restart = (choices: ScenarioChoices): void =>
    void controller.start(world, { agent, seed, preset, ...kept, ...choices });
  const isListed = setting.agents.some(({ id }) => id === agent);
  return (
    <div class="row pickers">
      <label class="field">
        <span>World</span>
        <select
          value={world}
          onChange={(event) => void controller.start(event.currentTarget.value, { agent, seed })}
        >
          {Object.entries(VIEWS).map(([id, { title }]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {setting.presets.length > 1 && (
        <label class="field">
          <span>Rules</span>
          <select
            value={preset}
            onChange={(event) => restart({ preset: event.currentTarget.value })}
          >
            {setting.presets.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        <span>Agent</span>
        <select value={agent} onChange={(event) => restart({ agent: event.currentTarget.value })}>
          {!isListed && <option value={agent}>{agent.slice(0, 30)}</option>}
          {setting.agents.map(({ id, summary }) => (
            <option key={id} value={id} title={summary}>
              {id}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>Seed</span>
        <input
          key={seed}
          type="number"
          required
          min={0}
          max={MAX_SEED}
          defaultValue={seed}
          onChange={({ currentTarget }) => {
            if (currentTarget.reportValidity()) restart({ seed: currentTarget.valueAsNumber });
          }}
        />
      </label>
      <button
        aria-label="New run with a random seed"
        title="New run with a random seed"
        onClick={() => restart({ seed: Math.floor(Math.random() * 10_000) })}
      >
        <Icon name="dice" />
      </button>
      <EditorButton controller={controller} />
      {levels && (
        <button onClick={() => restart({ levels: [], novelties: [] })}>Generated levels</button>
      )}
    </div>
  );
}
