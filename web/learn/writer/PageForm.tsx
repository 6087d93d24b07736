import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useDeck } from '../../class/use-deck.ts';
import { newId } from '../../documents/document.ts';
import { Notice } from '../../shell/Notice.tsx';
import { Picker } from '../../shell/Picker.tsx';
import type { Connection } from '../../worker/connection.ts';
import { VIEWS } from '../../worlds/catalog.ts';
import type { Page, Question, Scene } from '../lesson.ts';
import { LinesField, NumberField, TextField } from './fields.tsx';
import { followLine } from './options.ts';

interface FormProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

const NEW_SCENE = {
  seed: 1,
  games: 2,
  novelties: [],
  byHand: false,
  speed: 1,
} satisfies Partial<Scene>;
const NEW_QUESTION = { text: '', options: [], answer: 1, because: '' };

export function PageForm({
  connection,
  value: page,
  onChange,
}: FormProps<Page> & { connection: Connection }): JSX.Element {
  const { scene, question } = page;
  const change = (changes: Partial<Page>): void => onChange({ ...page, ...changes });
  // What was claimed of one scene says nothing of another.
  const changeScene = (next: Scene | undefined): void =>
    change({ scene: next, claims: [], ...(!next && { widget: undefined }) });
  return (
    <>
      <TextField label="Heading" value={page.title} onChange={(title) => change({ title })} />
      <LinesField
        label="Text, a paragraph a line"
        value={page.text}
        onChange={(text) => change({ text })}
      />
      <div class="fields">
        <Picker
          isStacked
          label="Scene"
          value={scene?.world ?? ''}
          options={[
            ['', 'None'],
            ...Object.entries(VIEWS).map(([id, { title }]) => [id, title] as const),
          ]}
          onPick={(world) => changeScene(world ? { world, ...NEW_SCENE } : undefined)}
        />
        {scene && <SceneFields connection={connection} value={scene} onChange={changeScene} />}
      </div>
      <div class="fields">
        <Picker
          isStacked
          label="Question"
          value={question?.kind ?? ''}
          options={[
            ['', 'None'],
            ['predict', 'A prediction, before the scene plays'],
            ['check', 'A check'],
          ]}
          onPick={(kind) =>
            change({
              question: kind
                ? { ...NEW_QUESTION, id: newId(), ...question, kind: kind as Question['kind'] }
                : undefined,
            })
          }
        />
      </div>
      {question && (
        <QuestionFields
          key={question.id}
          value={question}
          onChange={(it) => change({ question: it })}
        />
      )}
    </>
  );
}

function SceneFields({
  connection,
  value: scene,
  onChange,
}: FormProps<Scene> & { connection: Connection }): JSX.Element {
  const { deck, failure } = useDeck(connection, scene.world);
  const [first, ...others] = scene.novelties;
  const change = (changes: Partial<Scene>): void => onChange({ ...scene, ...changes });
  const own = typeof first?.novelty === 'object' ? [['own', first.novelty.title] as const] : [];
  const players = ['adaptive', 'baseline', 'oracle'].map((it) => [it, it] as const);
  return (
    <>
      <Picker
        isStacked
        label="Player"
        value={scene.byHand ? '' : (scene.agent ?? 'adaptive')}
        options={[['', 'the reader'], ...players]}
        onPick={(it) => change({ byHand: !it, agent: it || undefined })}
      />
      <Picker
        isStacked
        label="Beside"
        value={scene.beside ?? ''}
        options={[['', 'nobody'], ...players]}
        onPick={(it) => change({ beside: it || undefined })}
      />
      <Picker
        isStacked
        label="Novelty"
        value={typeof first?.novelty === 'object' ? 'own' : (first?.novelty ?? '')}
        options={[
          ['', 'None'],
          ...own,
          ...deck.map(({ id, novelty }) => [id, novelty.title] as const),
        ]}
        onPick={(novelty) =>
          change({
            novelties: novelty
              ? [{ novelty, from: first?.from ?? scene.games }, ...others]
              : others,
          })
        }
      />
      {failure && <Notice isProblem>{failure}</Notice>}
      {first && (
        <NumberField
          label="From game"
          value={first.from}
          onChange={(from) => change({ novelties: [{ ...first, from }, ...others] })}
        />
      )}
      <NumberField label="Games" value={scene.games} onChange={(games) => change({ games })} />
      <NumberField
        label="Seed"
        least={0}
        value={scene.seed}
        onChange={(seed) => change({ seed })}
      />
    </>
  );
}

function QuestionFields({ value: question, onChange }: FormProps<Question>): JSX.Element {
  const change = (changes: Partial<Question>): void => onChange({ ...question, ...changes });
  /** The right option's text while it is cut out, to be pasted elsewhere. */
  const cutOut = useRef<string | undefined>(undefined);
  const changeOptions = (options: string[]): void => {
    const right = question.options[question.answer - 1];
    const index =
      right === undefined
        ? options.indexOf(cutOut.current ?? '')
        : followLine(question.options, options, question.answer - 1);
    cutOut.current = right ?? cutOut.current;
    // In a new question the first option is right until another is chosen.
    const isUntouched = cutOut.current === undefined;
    change({ options, answer: isUntouched ? question.answer : index + 1 });
  };
  return (
    <>
      <TextField label="What you ask" value={question.text} onChange={(text) => change({ text })} />
      <LinesField label="Options, one a line" value={question.options} onChange={changeOptions} />
      <Picker
        isStacked
        label="The right one"
        value={String(question.answer)}
        options={[
          ...(question.answer === 0 ? [['0', 'Choose one…'] as const] : []),
          ...question.options.map((it, index) => [String(index + 1), it] as const),
        ]}
        onPick={(it) => change({ answer: Number(it) })}
      />
      <TextField
        label="Why, shown afterwards"
        value={question.because}
        onChange={(because) => change({ because })}
      />
    </>
  );
}
