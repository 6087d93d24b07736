import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sentenceOf } from '../../../../engine/base/errors.ts';
import { canonicalJson, type Json } from '../../../../engine/base/json.ts';
import { writeLevel } from '../../../../sims/birds/levels/xml/write.ts';
import type { Profile } from '../../../../sims/birds/presets.ts';
import { targetsIn } from '../../../../sims/birds/state.ts';
import { fieldOf } from '../../../../sims/birds/level.ts';
import { download } from '../../../shell/files.ts';
import { EditorDialog } from '../../EditorDialog.tsx';
import type { EditorProps } from '../../view.ts';
import { Board } from './Board.tsx';
import { Draft, type Design } from './draft.ts';
import { Palette } from './Palette.tsx';
import { keptSaved } from './saving.ts';
import { designOf, Toolbar } from './Toolbar.tsx';
import './palette.css';

/** They outlive the dialog, so that closing it loses nothing. */
let kept: Draft | undefined;
let lastGiven = '';

/** A level that has come from elsewhere is laid over the draft as one more change, which can be undone. */
function draftFor({ given, preset }: EditorProps): Draft {
  const design = given as unknown as Design | undefined;
  const isNews =
    design && ![lastGiven, canonicalJson(kept?.level)].includes(canonicalJson(design.level));
  if (design && isNews) kept?.change(design);
  lastGiven = design ? canonicalJson(design.level) : lastGiven;
  return (kept ??= keptSaved(new Draft(design ?? designOf('towers', preset as Profile))));
}

export function Editor(props: EditorProps): JSX.Element {
  const draft = useMemo(() => draftFor(props), []);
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
