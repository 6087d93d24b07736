import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../shell/Icon.tsx';
import type { EditorProps } from '../worlds/view.ts';
import { isVeiled } from '../history/history.ts';
import type { WithDesk } from './desk.ts';
import { problem } from './notices.ts';

export function EditorButton({ desk }: WithDesk): JSX.Element | null {
  const { controller } = desk;
  const [loaded, setLoaded] = useState<{ Editor: ComponentType<EditorProps> } | undefined>(
    undefined,
  );
  useLayoutEffect(() => loaded && controller.hold(), [loaded, controller]);
  const [view, scenario] = [controller.view.value, controller.history.value?.setting.scenario];
  if (!view?.loadEditor || !scenario) return null;
  const { preset, levels = [], novelties } = scenario;
  const last = levels.at(-1);
  const novelty = novelties.find(({ onset }) => onset === last?.onset)?.novelty;
  const open = (): void =>
    void view.loadEditor?.().then(
      (Editor) => setLoaded({ Editor }),
      () =>
        (controller.notice.value = problem(
          'The editor could not be loaded. Reload the page to try again.',
        )),
    );
  return (
    <>
      <button disabled={isVeiled(controller.history.value)} onClick={open}>
        <Icon name="pencil" />
        Level editor
      </button>
      {loaded && (
        <loaded.Editor
          given={last && { level: last.level, preset, novelty }}
          preset={preset}
          play={(level, isByHand) => void desk.playLevel(scenario.world, level, isByHand)}
          open={(file) => void desk.openFile(file)}
          onClose={() => setLoaded(undefined)}
        />
      )}
    </>
  );
}
