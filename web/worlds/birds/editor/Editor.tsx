import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sentenceOf } from '../../../../engine/base/errors.ts';
import type { Json } from '../../../../engine/base/json.ts';
import { writeLevel } from '../../../../sims/birds/levels/xml/write.ts';
import type { Profile } from '../../../../sims/birds/presets.ts';
import { targetsIn } from '../../../../sims/birds/state.ts';
import { fieldOf } from '../../../../sims/birds/level.ts';
import { download } from '../../../shell/files.ts';
import { EditorDialog } from '../../EditorDialog.tsx';
import type { EditorProps } from '../../view.ts';
import { Board } from './Board.tsx';
import { drafts, type Design, type Draft } from './draft.ts';
import { Palette } from './Palette.tsx';
import { designOf, Toolbar } from './Toolbar.tsx';
import './palette.css';

function firstDraft({ stored, given, preset }: EditorProps): Draft {
  if (stored) return drafts.reopen(stored);
  if (given) drafts.offer(given as unknown as Design, ({ level }) => level);
  return drafts.current.peek() ?? drafts.start(designOf('towers', preset as Profile));
}

export function Editor(props: EditorProps): JSX.Element {
  const first = useMemo(() => firstDraft(props), []);
  const draft = drafts.current.value ?? first;
  const [problem, setProblem] = useState('');
  const {
    design: { value: design },
    rules: { value: rules },
  } = draft;
  const { level } = design;
  const lack =
    level.birds.length === 0
      ? 'Add a bird.'
      : targetsIn(rules, fieldOf(rules, level)).length === 0
        ? 'Add a pig.'
        : undefined;
  const save = (): void => {
    try {
      download('level.xml', 'application/xml', writeLevel(level, design));
    } catch (error) {
      setProblem(`${sentenceOf(error)}.`);
    }
  };
  return (
    <EditorDialog
      {...props}
      draft={draft}
      own={{ ...design, level: level as unknown as Json }}
      lack={lack}
      status={
        problem || 'Drag pieces to move them. Once it is playing, Share puts the level in a link.'
      }
      format="XML"
      onOpen={(file) => (props.open(file), props.onClose())}
      onSave={save}
    >
      <Toolbar draft={draft} />
      <Board draft={draft} />
      <Palette draft={draft} />
    </EditorDialog>
  );
}
