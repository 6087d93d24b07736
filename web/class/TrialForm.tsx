import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentenceOf } from '../../engine/base/errors.ts';
import { newId } from '../documents/document.ts';
import { PERSON } from '../history/history.ts';
import { Notice } from '../shell/Notice.tsx';
import { Picker } from '../shell/Picker.tsx';
import type { Connection } from '../worker/connection.ts';
import { FIRST_WORLD, VIEWS } from '../worlds/catalog.ts';
import { MAX_TITLE, MOST_TRIAL_GAMES, type BlindTrial } from './papers.ts';
import { useDeck } from './use-deck.ts';

interface TrialFormProps {
  connection: Connection;
  /** Someone who is to play it may choose only the world and the length. */
  isTeacher: boolean;
  action: string;
  onTrial: (trial: BlindTrial) => void;
}

const [ANY, NONE] = ['', 'none'];
const LEAST_GAMES = 3;
const draw = (count: number): number => Math.floor(Math.random() * count);

export function TrialForm({ connection, isTeacher, action, onTrial }: TrialFormProps): JSX.Element {
  const [{ world, card }, choose] = useState({ world: FIRST_WORLD, card: ANY });
  const [problem, setProblem] = useState('');
  const { deck, failure } = useDeck(connection, world);
  const prepare = async (form: FormData): Promise<void> => {
    const games = Number(form.get('games'));
    // Never the first game, and never later than half-way, so that there is time to recover.
    const onset = form.get('onset')
      ? Number(form.get('onset')) - 1
      : 1 + draw(Math.floor(games / 2));
    if (onset >= games)
      return setProblem(`The rules cannot change in game ${onset + 1} of ${games}.`);
    const novelty = card === ANY ? deck[draw(deck.length)]?.id : card;
    const novelties = novelty === undefined || novelty === NONE ? [] : [{ novelty, onset }];
    const { scenario } = await connection.ask((host) =>
      host.setUp({ world, seed: draw(1_000_000), novelties }),
    );
    setProblem('');
    onTrial({
      id: newId(),
      title: (form.get('title') as string | null) || 'You against the agent',
      games,
      scenario: { ...scenario, agent: PERSON },
    });
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    prepare(new FormData(event.target as HTMLFormElement)).catch((error: unknown) =>
      setProblem(sentenceOf(error)),
    );
  };
  return (
    <form class="fields" onSubmit={submit}>
      {isTeacher && (
        <label class="stacked">
          Title, which players see
          <input name="title" maxLength={MAX_TITLE} defaultValue="Blind trial" />
        </label>
      )}
      <Picker
        isStacked
        label="World"
        value={world}
        options={Object.entries(VIEWS).map(([id, { title }]) => [id, title])}
        onPick={(it) => choose({ world: it, card: ANY })}
      />
      {isTeacher && (
        <Picker
          isStacked
          label="Novelty"
          value={card}
          options={[
            [ANY, 'One drawn at random'],
            [NONE, 'None, to catch false alarms'],
            ...deck.map(({ id, novelty }) => [id, novelty.title] as const),
          ]}
          onPick={(it) => choose({ world, card: it })}
        />
      )}
      <label class="stacked">
        Games
        <input
          name="games"
          type="number"
          required
          min={LEAST_GAMES}
          max={MOST_TRIAL_GAMES}
          defaultValue={6}
        />
      </label>
      {isTeacher && (
        <label class="stacked">
          First changed game
          <input
            name="onset"
            type="number"
            min={1}
            max={MOST_TRIAL_GAMES}
            placeholder="At random"
          />
        </label>
      )}
      <button class="primary" disabled={deck.length === 0}>
        {action}
      </button>
      {(failure ?? problem) && <Notice isProblem>{failure ?? problem}</Notice>}
    </form>
  );
}
