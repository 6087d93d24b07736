import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sentenceOf } from '../../engine/base/errors.ts';
import { TRIAL, type BlindTrial } from '../class/papers.ts';
import { updatePerson, usePerson } from '../class/person.ts';
import { TrialForm } from '../class/TrialForm.tsx';
import { WhoIsHere } from '../class/WhoIsHere.tsx';
import { isVeiled, chapterAt } from '../history/history.ts';
import { Playground } from '../sandbox/Playground.tsx';
import { go, GROUP, wordOf } from '../shell/addresses.ts';
import type { ViewProps } from '../shell/view.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { Notice } from '../shell/Notice.tsx';
import { Result } from './Result.tsx';
import { Sitting } from './sitting.ts';
import '../class/class.css';

export function Challenge({ desk, address }: ViewProps): JSX.Element {
  const { trial, problem } = useMemo(() => {
    try {
      return { trial: wordOf(address) === TRIAL.key ? TRIAL.parse(address) : undefined };
    } catch (error) {
      return { problem: sentenceOf(error) };
    }
  }, [address]);
  if (trial) return <Attempt key={address} trial={trial} />;
  return (
    <main class="reading">
      {problem && <Notice isProblem>{problem}</Notice>}
      <h2>You against the agent</h2>
      <section class="panel" aria-label="A blind trial">
        <p>
          You play a few games. At some point the rules change, and you are not told when or how.
          After each game, say whether they have. In the end you see what it was, and how the agent
          did on the very same games.
        </p>
        <TrialForm
          connection={desk.controller.connection}
          isTeacher={false}
          action="Start"
          onTrial={(it) => go({ address: TRIAL.link(it, '') })}
        />
      </section>
      <p class="muted">
        To set one for a class, go to <a href={GROUP}>the Lab</a>.
      </p>
    </main>
  );
}

/** Each person has an attempt of their own, so it starts again when the person changes. */
function Attempt({ trial }: { trial: BlindTrial }): JSX.Element {
  const person = usePerson();
  // A trial is saved under its player, so someone new needs a document first.
  useEffect(() => void (person && !person.id && updatePerson((it) => it)), [person]);
  if (!person?.id) return <main class="loading muted">Loading…</main>;
  return <Trial key={person.id} trial={trial} person={person.id} />;
}

function Trial({ trial, person }: { trial: BlindTrial; person: string }): JSX.Element {
  const sitting = useMemo(() => new Sitting(trial, person), [trial, person]);
  useEffect(() => () => sitting.close(), [sitting]);
  const { controller, judged } = sitting;
  const [history, { game }] = [controller.history.value, controller.moment.value];
  const [isAsking, setAsking] = useState(false);
  const isReady = sitting.isReady.value && history !== undefined;
  const isDue = isReady && controller.presenter.frame.value?.outcome && judged.value < game;
  if (isReady && !isVeiled(history)) return <Result sitting={sitting} history={history} />;
  return (
    <Playground controller={controller} controls={[]}>
      <section class="panel guide" aria-label="Blind trial">
        <h2>{trial.title}</h2>
        <p>
          <b>
            Game {game + 1} of {trial.games}.
          </b>{' '}
          {isDue
            ? 'Are the rules still the normal ones?'
            : 'The rules may change at any game, and then stay changed. Play to win, and keep your eyes open.'}
        </p>
        {game === 0 && !isDue && (
          <p>
            New to this world?{' '}
            <a
              href={`#world=${trial.scenario.world}&preset=${trial.scenario.preset}`}
              target="_blank"
            >
              See it under normal rules
            </a>{' '}
            first.
          </p>
        )}
        {isReady && sitting.isResumed && <WhoIsHere />}
        {isDue && (
          <div class="row" role="group" aria-label="Your verdict" tabIndex={-1} ref={focus}>
            <button onClick={() => sitting.judge(false, '')}>Nothing has changed</button>
            <button onClick={() => setAsking(true)}>Something has changed</button>
          </div>
        )}
      </section>
      {isDue && isAsking && (
        <Guess
          last={game > 0 ? chapterAt(history, game - 1).record.report?.explanation : ''}
          onGuess={(guess) => (setAsking(false), sitting.judge(true, guess))}
          onClose={() => setAsking(false)}
        />
      )}
    </Playground>
  );
}

const MAX_GUESS = 300;
const focus = (element: HTMLElement | null): void => element?.focus();

function Guess({
  last,
  onGuess,
  onClose,
}: {
  last?: string;
  onGuess: (guess: string) => void;
  onClose: () => void;
}): JSX.Element {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onGuess((new FormData(event.target as HTMLFormElement).get('guess') as string).trim());
  };
  return (
    <Dialog title="What has changed?" narrow onClose={onClose}>
      <form class="form" onSubmit={submit}>
        <input
          name="guess"
          aria-label="Your guess"
          placeholder="Your best guess, if you have one"
          maxLength={MAX_GUESS}
          defaultValue={last}
          autofocus
        />
        <button class="primary">Report it</button>
      </form>
    </Dialog>
  );
}
