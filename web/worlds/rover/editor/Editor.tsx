import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../../engine/base/errors.ts';
import type { Json } from '../../../../engine/base/json.ts';
import { conform } from '../../../../engine/base/schema.ts';
import { capitalise } from '../../../../engine/base/text.ts';
import { LEVEL_FORMAT, levelSchema, type RoverLevel } from '../../../../sims/rover/level.ts';
import { SCENARIOS } from '../../../../sims/rover/scenarios.ts';
import { download, textOf } from '../../../shell/files.ts';
import { EditorDialog } from '../../EditorDialog.tsx';
import type { EditorProps } from '../../view.ts';
import { Board } from './Board.tsx';
import { drafts, levelOf, RULES, type Draft } from './draft.ts';
import { Previewer } from './previewer.ts';
import { Tabs } from './Tabs.tsx';
import { Settings, Toolbar } from './Toolbar.tsx';
import './mission.css';

function firstDraft({ stored, given, preset }: EditorProps): Draft {
  if (stored) return drafts.reopen(stored);
  const level = given ? conform(levelSchema, given.level) : levelOf(preset);
  if (given ?? Object.hasOwn(SCENARIOS, preset)) drafts.offer(level);
  return drafts.current.peek() ?? drafts.start(level);
}

export function Editor(props: EditorProps): JSX.Element {
  const first = useMemo(() => firstDraft(props), []);
  const draft = drafts.current.value ?? first;
  const previewer = useMemo(() => new Previewer(), [draft]);
  useEffect(() => {
    const stop = effect(() => previewer.follow(draft.design.value, RULES));
    return () => (stop(), previewer.close());
  }, [draft, previewer]);
  const [preview, fault] = [previewer.preview.value, previewer.fault.value];
  const level = draft.design.value;
  // A weight whose goal has gone from the knowledge goes too.
  const weights = Object.entries(level.weights ?? {}).filter(
    ([it]) => preview?.goals.includes(it) ?? true,
  );
  const own = {
    preset: 'survey',
    level: {
      ...level,
      ...(level.weights && { weights: Object.fromEntries(weights) }),
    } as unknown as Json,
  };
  const [refusal, setRefusal] = useState<{ text: string; level: RoverLevel }>();
  const open = async (file: File): Promise<void> => {
    try {
      drafts.start(conform(levelSchema, LEVEL_FORMAT.read(await textOf(file), {}).level));
    } catch (error) {
      setRefusal({ text: `${file.name}: ${messageOf(error)}`, level });
    }
  };
  const status = preview
    ? `${preview.isGlance ? 'A first plan' : 'Planned'} in ${Math.round(preview.ms)} ms. Drag things, or change a weight, and it plans again.`
    : 'Planning…';
  return (
    <EditorDialog
      {...props}
      draft={draft}
      own={own}
      lack={fault && `The knowledge has a fault. ${capitalise(fault.reason)}`}
      status={refusal?.level === level ? refusal.text : status}
      format="JSON"
      onOpen={(file) => void open(file)}
      onSave={() => download('mission.json', 'application/json', LEVEL_FORMAT.write(own))}
    >
      <Toolbar draft={draft} />
      <div key={draft} class="mission" aria-busy={previewer.isBusy.value}>
        <div>
          <Board draft={draft} plan={preview?.plan} />
          <Settings draft={draft} />
        </div>
        <Tabs {...{ draft, preview, fault }} />
      </div>
    </EditorDialog>
  );
}
