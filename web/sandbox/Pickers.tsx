import type { JSX } from 'preact';
import { MAX_SEED } from '../../engine/base/random.ts';
import { Icon } from '../shell/Icon.tsx';
import { Picker } from '../shell/Picker.tsx';
import type { Wishes } from '../worker/messages.ts';
import { VIEWS } from '../worlds/catalog.ts';
import { isVeiled } from '../history/history.ts';
import type { WithDesk } from './desk.ts';
import { EditorButton } from './LevelEditor.tsx';
import { SavedButton } from './SavedButton.tsx';

/** Every world has these. */
const COMMON_AGENTS = ['adaptive', 'baseline', 'oracle', 'random'];

/** World, agent and seed. A change starts a new run. */
export function Pickers({ desk }: WithDesk): JSX.Element {
  const { controller } = desk;
  const setting = controller.history.value?.setting;
  if (!setting) return <div class="row pickers" />;
  const { world, domain, agent, seed, preset, levels, novelties } = setting.scenario;
  const beside = controller.companion.value?.agent;
  // Somebody's own level stays, with the patch that it came with.
  const kept = levels && { levels, novelties };
  const known = setting.agentVersion === undefined ? undefined : agent;
  const restart = (wishes: Partial<Wishes>): void =>
    void desk.start(
      { world, domain, agent: known, seed, preset, ...kept, ...wishes },
      { beside, isVeiled: isVeiled(controller.history.value) },
    );
  const common = (id: string | undefined): string | undefined =>
    COMMON_AGENTS.find((it) => it === id);
  const agents = setting.agents.map(({ id }) => [id, id] as const);
  return (
    <div class="row pickers">
      <Picker
        label="World"
        value={world}
        options={Object.entries(VIEWS).map(([id, { title }]) => [id, title])}
        onPick={(it) =>
          void desk.start({ world: it, agent: common(agent), seed }, { beside: common(beside) })
        }
      />
      {setting.presets.length > 1 && (
        <Picker
          label="Rules"
          value={preset}
          options={setting.presets.map(({ id, title }) => [id, title])}
          onPick={(it) => restart({ preset: it })}
        />
      )}
      <Picker
        label="Agent"
        value={agent}
        options={
          agents.some(([id]) => id === agent) ? agents : [[agent, agent.slice(0, 30)], ...agents]
        }
        onPick={(it) => restart({ agent: it })}
      />
      <Picker
        label="Beside"
        value={beside ?? ''}
        options={[['', 'nobody'], ...agents]}
        onPick={(it) => controller.compareWith(it || undefined)}
      />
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
      <EditorButton desk={desk} />
      {levels && (
        <button onClick={() => restart({ levels: [], novelties: [] })}>Generated levels</button>
      )}
      <SavedButton desk={desk} />
    </div>
  );
}
