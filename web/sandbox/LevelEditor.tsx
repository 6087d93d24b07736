import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isVeiled } from '../history/history.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { Icon } from '../shell/Icon.tsx';
import { VIEWS } from '../worlds/catalog.ts';
import type { EditorProps } from '../worlds/view.ts';
import type { WithDesk } from './desk.ts';
import { problem } from './notices.ts';

export function EditorButton({ desk }: WithDesk): JSX.Element | null {
  const [view, history] = [desk.controller.view.value, desk.controller.history.value];
  if (!view?.loadEditor || !history) return null;
  const { world } = history.setting.scenario;
  return (
    <button disabled={isVeiled(history)} onClick={() => (desk.editing.value = { world })}>
      <Icon name="pencil" />
      Level editor
    </button>
  );
}

/** The editor of any world, which need not be the one on the stage. */
export function LevelEditor({
  desk,
  world,
  stored,
}: WithDesk & Pick<EditorProps, 'stored'> & { world: string }): JSX.Element | null {
  const { controller } = desk;
  const [loaded, setLoaded] = useState<{ Editor: ComponentType<EditorProps> } | undefined>(
    undefined,
  );
  const close = (): void => void (desk.editing.value = undefined);
  useLayoutEffect(() => controller.hold(), [controller]);
  useEffect(() => {
    VIEWS[world]
      ?.load()
      .then((view) => view.loadEditor?.())
      .then(
        (Editor) => setLoaded(Editor && { Editor }),
        (error: unknown) => ((controller.notice.value = problem(error)), close()),
      );
  }, [world]);
  if (!loaded) return null;
  const { scenario } = controller.history.value?.setting ?? {};
  const { preset = '', levels = [], novelties = [] } = scenario?.world === world ? scenario : {};
  const last = levels.at(-1);
  const novelty = novelties.find(({ onset }) => onset === last?.onset)?.novelty;
  return (
    <loaded.Editor
      given={last && { level: last.level, preset, novelty, extras: desk.levelFile?.extras }}
      stored={stored}
      preset={preset}
      play={(level, isByHand) => void desk.playLevel(world, level, isByHand)}
      open={(file) => void desk.openFile(file)}
      onClose={close}
    />
  );
}

export function PhysicsQuestion({ desk }: WithDesk): JSX.Element | null {
  const { value: question } = desk.undecided;
  if (!question) return null;
  const { file, choices } = question;
  const close = (): void => void (desk.undecided.value = undefined);
  return (
    <Dialog title="Which game is this level from?" narrow onClose={close}>
      <p>
        Nothing in “{file.name}” tells. These games share a file format, but their physics differ.
      </p>
      <div class="row">
        {choices.map(({ preset, title }) => (
          <button key={preset} onClick={() => (close(), void desk.openFile(file, preset))}>
            {title}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
