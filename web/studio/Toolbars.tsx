import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { DIFFICULTIES, NOVELTY_LEVELS } from '../../engine/rules/novelty.ts';
import { nameOf, whenSaved } from '../documents/document.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { FileButton } from '../shell/FileButton.tsx';
import { download } from '../shell/files.ts';
import { Icon } from '../shell/Icon.tsx';
import { Picker } from '../shell/Picker.tsx';
import { VIEWS } from '../worlds/catalog.ts';
import type { Hunt } from './hunt.ts';
import { isPlayable, PROJECT } from './project.ts';
import type { WithWork } from './props.ts';

const COUNTS = ['6', '12', '24', '50', '100'];

export function PlaceBar({
  workshop,
  opened,
  onPaste,
  onFiles,
}: WithWork & { onPaste: () => void; onFiles: (files: File[]) => void }): JSX.Element {
  const { project, outline, autosave } = opened;
  const saves = useDocuments('studio') ?? [];
  const pick = (choice: string): void => {
    const save = saves.find(({ id }) => id === choice);
    void workshop.attempt(() => (save ? workshop.visit(save) : workshop.goTo({ world: choice })));
  };
  const others = saves
    .filter(({ id }) => id !== autosave.id)
    .map((it) => [it.id, `Your work: ${nameOf(it)} (${whenSaved(it)})`] as const);
  const worlds = Object.entries(VIEWS).map(([id, { title }]) => [id, title] as const);
  return (
    <div class="row studio-place">
      <Picker
        label="World"
        value={project.domain ? '' : project.world}
        options={[...(project.domain ? [['', outline.preset] as const] : []), ...worlds, ...others]}
        onPick={pick}
      />
      {outline.presets.length > 1 && (
        <Picker
          label="Rules"
          value={outline.preset}
          options={outline.presets}
          onPick={(preset) =>
            void workshop.attempt(() => workshop.goTo({ world: project.world, preset }))
          }
        />
      )}
      <button onClick={onPaste}>Paste a domain</button>
      <FileButton multiple onFiles={onFiles}>
        Open files
      </FileButton>
      <button
        disabled={project.cards.length === 0}
        onClick={() =>
          download('curveball-studio.json', 'application/json', PROJECT.write(project, 2))
        }
      >
        Export all
      </button>
      <span class="row studio-undo">
        <button
          aria-label="Undo"
          title="Undo"
          disabled={workshop.undos.value.length === 0}
          onClick={() => workshop.undo()}
        >
          <Icon name="undo" />
        </button>
        <button
          aria-label="Redo"
          title="Redo"
          disabled={workshop.redos.value.length === 0}
          onClick={() => workshop.redo()}
        >
          <Icon name="redo" />
        </button>
      </span>
    </div>
  );
}

export function GeneratorBar({
  workshop,
  opened: { project, outline },
  hunt,
}: WithWork & { hunt: Hunt }): JSX.Element {
  const [level, setLevel] = useState('');
  const [about, setAbout] = useState('');
  const [grade, setGrade] = useState('');
  const [count, setCount] = useState('24');
  const aim = {
    level: NOVELTY_LEVELS.find((it) => it === level),
    about: about || undefined,
    difficulty: DIFFICULTIES.find((it) => it === grade),
  };
  const tried = hunt.tried.value;
  const blank = {
    world: project.world,
    title: 'A novelty of my own',
    level: aim.level ?? 'attributes',
    preset: outline.preset,
    rules: {},
  };
  return (
    <section class="panel studio-generator" aria-label="Generator">
      <Picker
        isStacked
        label="Level"
        value={level}
        options={[['', 'Any'], ...NOVELTY_LEVELS.map((it) => [it, capitalise(it)] as const)]}
        onPick={setLevel}
      />
      <Picker
        isStacked
        label="About"
        value={about}
        options={[['', 'Anything'], ...outline.names.map((it) => [it, it] as const)]}
        onPick={setAbout}
      />
      <Picker
        isStacked
        label="Difficulty"
        value={grade}
        options={[['', 'Any'], ...DIFFICULTIES.map((it) => [it, capitalise(it)] as const)]}
        onPick={setGrade}
      />
      <Picker
        isStacked
        label="How many"
        value={count}
        options={COUNTS.map((it) => [it, it])}
        onPick={setCount}
      />
      <div class="row">
        <button
          class="novelty"
          onClick={() => void workshop.attempt(() => workshop.generate(Number(count), aim))}
        >
          <Icon name="dice" /> Generate
        </button>
        <button
          disabled={!isPlayable(project)}
          onClick={() =>
            tried === undefined ? void workshop.attempt(() => hunt.start(aim)) : hunt.stop()
          }
        >
          {tried === undefined
            ? 'Find one that beats the agent'
            : `Stop searching (${tried} tried)`}
        </button>
        <button onClick={() => void workshop.attempt(() => workshop.add([blank], 'kept', true))}>
          Write one
        </button>
      </div>
    </section>
  );
}
