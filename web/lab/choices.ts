import { signal } from '@preact/signals';
import type { Battery } from '../../engine/trials/battery.ts';
import type { Menu } from '../worker/lab-host.ts';

type WorldMenu = Menu['worlds'][number];

export const NONE = 'none';

/** The form's state lives here, so that it survives a visit to the sandbox. */
export const choices = signal({
  /** As "world novelty". Undefined until the person has chosen. */
  novelties: undefined as ReadonlySet<string> | undefined,
  agents: new Set(['adaptive']),
  trials: 5,
  games: 20,
  seed: 1,
  warmup: 0,
  announce: false,
  scramble: false,
  perturb: false,
  detector: '',
  preset: '',
});

type Choices = typeof choices.value;

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

export function toggled(set: ReadonlySet<string>, keys: string[], isOn: boolean): Set<string> {
  return new Set(isOn ? [...set, ...keys] : [...set].filter((key) => !keys.includes(key)));
}

export const keyOf = (world: WorldMenu, id: string): string => `${world.id} ${id}`;

export function playable(world: WorldMenu, preset: string): string[] {
  const isChosen = world.presets.includes(preset);
  return Object.keys(world.novelties).filter(
    (id) => !isChosen || (world.novelties[id]?.preset ?? preset) === preset,
  );
}

export function batteriesOf(menu: Menu, picked: ReadonlySet<string>, form: Choices): Battery[] {
  const { trials, games, seed, warmup, announce, scramble, perturb, detector } = form;
  return menu.worlds.flatMap((world) => {
    const preset = world.presets.includes(form.preset) ? form.preset : null;
    const subjects = [...playable(world, form.preset), NONE]
      .filter((id) => picked.has(keyOf(world, id)))
      .map((id) => (world.novelties[id] ? { id, novelty: world.novelties[id] } : null));
    const agents =
      subjects.length > 0 ? world.agents.filter((agent) => form.agents.has(agent)) : [];
    return agents.map((agent) => ({
      world: world.id,
      conditions: {
        seed,
        games,
        onset: null,
        announce,
        scramble,
        perturb,
        warmup: warmup || world.warmup,
        preset,
      },
      agent: detector ? `${agent}+${detector}` : agent,
      subjects,
      trials,
      oracle: true,
    }));
  });
}

/** A ready-made battery that repeats a published experiment. */
export interface Study {
  readonly title: string;
  readonly text: string;
  /** As "world novelty". */
  readonly novelties: readonly string[];
}

export const STUDIES: readonly Study[] = [
  {
    title: 'The two axes',
    text: 'Figure 4 of the OpenMIND paper. Given an axe, the agent learns to use it and its score rises. Given only the recipe, it makes one once, finds that dearer, and stops.',
    novelties: ['craft axe-in-inventory', 'craft axe-recipe'],
  },
];

/** Fills the form in as well, so that the study can be varied. */
export function batteriesOfStudy(menu: Menu, study: Study): Battery[] {
  const novelties = new Set(study.novelties);
  choose({ novelties, agents: new Set(['adaptive']), preset: '' });
  return batteriesOf(menu, novelties, choices.value);
}
