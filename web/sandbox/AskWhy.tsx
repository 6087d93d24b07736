import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PlanEntry } from '../../engine/agents/journal.ts';
import {
  whatBelieved,
  whatElse,
  whetherAllowed,
  whyChanged,
  whyThisAction,
  type Answer,
} from '../../engine/explain/answers.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { isVeiled, chapterAt, gameName, type History } from '../history/history.ts';
import { mindAt, mindBehind } from '../history/thinking.ts';
import type { WithController } from './controller.ts';
import { askWhyNot, rivalsOf } from './inquiries.ts';

/** Each in short, for its button, and in full. */
const QUESTIONS = {
  action: ['Why this?', 'Why this action?'],
  rival: ['Why not…?', 'Why not another action?'],
  others: ['What else?', 'What else did you consider?'],
  norms: ['Was that allowed?', 'Does your plan keep the rules?'],
  change: ['Why suspect a change?', 'Why do you think something changed?'],
  beliefs: ['Your beliefs?', 'What do you believe now?'],
} as const;

type Question = keyof typeof QUESTIONS;

/** A question stays open while the person moves through the run, and is answered for each moment. */
export function AskWhy({ controller }: WithController): JSX.Element | null {
  const [question, setQuestion] = useState<Question | undefined>(undefined);
  const [history, moment, mode] = [
    controller.history.value,
    controller.moment.value,
    controller.mode.value,
  ];
  useEffect(() => void (mode === 'playing' && setQuestion(undefined)), [mode]);
  if (!history || isVeiled(history)) return null;
  const ask = (it: Question): void => {
    if (mode === 'playing') controller.setMode('paused');
    // An action is asked about once it is over.
    controller.presenter.hurry();
    setQuestion(it === question ? undefined : it);
  };
  const { id } = chapterAt(history, moment.game);
  const hasNorms = controller.presenter.mind.value.plan?.deliberation !== undefined;
  const offered = (Object.keys(QUESTIONS) as Question[]).filter(
    (it) => it !== 'norms' || hasNorms || it === question,
  );
  const excuse = question && excuseFor(question, history, moment);
  return (
    <section class="panel ask" aria-label="Ask why">
      <h2 class="eyebrow">Ask why</h2>
      <div class="row pills">
        {offered.map((it) => (
          <button
            key={it}
            aria-pressed={it === question}
            title={QUESTIONS[it][1]}
            onClick={() => ask(it)}
          >
            {QUESTIONS[it][0]}
          </button>
        ))}
      </div>
      {question && (
        <div class="answer" role="group" aria-label="Answer" aria-live="polite" tabIndex={0}>
          <small class="muted">
            <b>{QUESTIONS[question][1]}</b> {gameName(history, moment.game)}, step {moment.step}
          </small>
          {excuse ? (
            <p class="muted">{excuse}</p>
          ) : question === 'rival' ? (
            <WhyNot key={`${id} ${moment.step}`} controller={controller} />
          ) : (
            <Recorded
              controller={controller}
              question={question}
              history={history}
              moment={moment}
            />
          )}
        </div>
      )}
    </section>
  );
}

/** Why there is no answer, if there is none. */
function excuseFor(
  question: Question,
  history: History,
  { game, step }: Moment,
): string | undefined {
  const { record, thoughts } = chapterAt(history, game);
  if (history.setting.agentVersion === undefined)
    return 'This page does not have that player, so it cannot be asked.';
  if (!thoughts && record.actions.length > 0) return 'Recalling what it thought…';
  if (question === 'change' || question === 'beliefs') return undefined;
  if (step === 0) return 'It has not acted in this game yet. Take a step, and it will answer.';
  return record.byHand?.includes(step - 1) ? 'A person took this action.' : undefined;
}

interface RecordedProps extends WithController {
  question: Exclude<Question, 'rival'>;
  history: History;
  moment: Moment;
}

function Recorded({ controller, question, history, moment }: RecordedProps): JSX.Element {
  const answer = useMemo(
    () =>
      ({
        action: () => whyThisAction(mindBehind(history, moment)),
        others: () => whatElse(mindBehind(history, moment)),
        norms: () => whetherAllowed(mindBehind(history, moment)),
        change: () =>
          whyChanged(mindAt(history, moment), moment.game - history.setting.scenario.warmup),
        beliefs: () => whatBelieved(mindAt(history, moment)),
      })[question](),
    [question, history, moment],
  );
  return <Said controller={controller} answer={answer} />;
}

function WhyNot({ controller }: WithController): JSX.Element {
  const [rivals, setRivals] = useState<PlanEntry[] | undefined>(undefined);
  const [index, setIndex] = useState(0);
  const [answers, setAnswers] = useState<Record<number, Answer | undefined>>({});
  const [isBrokenOff, setBrokenOff] = useState(false);
  const choose = (it: number): void => {
    setIndex(it);
    setBrokenOff(false);
    const asking =
      it === 0
        ? rivalsOf(controller).then((list) => (setRivals(list), list))
        : askWhyNot(controller, it).then(
            (answer) => (setAnswers((others) => ({ ...others, [it]: answer })), answer),
          );
    void asking.then((result) => setBrokenOff(result === undefined));
  };
  useEffect(() => choose(0), [controller]);
  if (isBrokenOff)
    return <button onClick={() => choose(index)}>That was broken off. Ask again</button>;
  if (!rivals) return <p class="muted">Going back to that choice…</p>;
  if (rivals.length < 2) return <p>I had no plan then, and so nothing to weigh.</p>;
  const answer = answers[index];
  return (
    <>
      <select
        aria-label="Another action"
        value={index}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        {rivals.map(({ text }, it) => (
          <option key={it} value={it} disabled={it === 0}>
            {it === 0 ? 'Pick another action…' : text}
          </option>
        ))}
      </select>
      {answer ? (
        <Said controller={controller} answer={answer} />
      ) : (
        index > 0 && <p class="muted">Planning it…</p>
      )}
    </>
  );
}

function Said({ controller, answer }: WithController & { answer: Answer }): JSX.Element {
  useEffect(() => {
    controller.pointer.value = answer;
    return () => void (controller.pointer.value = undefined);
  }, [controller, answer]);
  return (
    <>
      {answer.lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}
