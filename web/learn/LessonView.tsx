import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Answer } from '../class/papers.ts';
import { updatePerson, usePerson } from '../class/person.ts';
import { WhoIsHere } from '../class/WhoIsHere.tsx';
import { Controller } from '../sandbox/controller.ts';
import { Playground } from '../sandbox/Playground.tsx';
import { LEARN } from '../shell/addresses.ts';
import type { Control } from '../shell/embedding.ts';
import { LESSONS } from './catalog.ts';
import type { Lesson, Page } from './lesson.ts';
import { answerTo, marked, withAnswer } from './marking.ts';
import { QuestionBox } from './QuestionBox.tsx';
import { useScene } from './use-scene.ts';
import { Levels } from './widgets/Levels.tsx';
import { Metrics } from './widgets/Metrics.tsx';
import { Threshold } from './widgets/Threshold.tsx';

interface LessonProps {
  lesson: Lesson;
  address: string;
  /** Of the page, from 1. */
  number: number;
}

const FASTEST = 16;

export function LessonView(props: LessonProps): JSX.Element {
  const controller = useMemo(() => new Controller(), []);
  useEffect(() => () => controller.close(), [controller]);
  const { lesson, number } = props;
  const person = usePerson();
  const answers = marked(lesson, person?.lessons ?? []).answers;
  // The lesson may have been corrected since it was answered.
  useEffect(() => void (answers.length > 0 && record(lesson)), [lesson, person?.id]);
  // A first answer gives a new person their id, which is no change of person.
  const turns = useRef({ id: person?.id, count: 0 }).current;
  if (turns.id !== undefined && turns.id !== person?.id) turns.count++;
  turns.id = person?.id;
  if (!person) return <main class="loading muted">Loading…</main>;
  const page = lesson.pages[number - 1] as Page;
  const earlier = answers.find(({ id }) => id === page.question?.id)?.chosen;
  return (
    <PageView
      key={`${number} ${turns.count}`}
      {...props}
      controller={controller}
      page={page}
      earlier={earlier}
    />
  );
}

function record(lesson: Lesson, answer?: Answer): void {
  void updatePerson((it) => ({ ...it, lessons: withAnswer(it.lessons, lesson, answer) }));
}

function PageView({
  controller,
  page,
  earlier,
  ...place
}: LessonProps & { controller: Controller; page: Page; earlier?: string }): JSX.Element {
  const { title, text, scene, widget, question } = page;
  const [justChosen, setChosen] = useState<string | undefined>(undefined);
  const chosen = earlier ?? justChosen;
  const isWaiting = question?.kind === 'predict' && chosen === undefined;
  const staged = widget ? undefined : scene;
  const { isReady, isOver, nextOrder } = useScene(controller, staged, isWaiting);
  const choose = (option: string): void => {
    if (!question) return;
    setChosen(option);
    record(place.lesson, answerTo(question, option));
  };
  const skip = (): void => {
    controller.speed.value = FASTEST;
    controller.setMode('playing');
  };
  const isRevealed = question?.kind === 'check' || !staged || staged.byHand || isOver;
  const guide = (
    <section class="panel guide" aria-label="Lesson" tabIndex={0}>
      <p class="eyebrow">
        {place.lesson.title} · {place.number} of {place.lesson.pages.length}
      </p>
      <h2>{title}</h2>
      {text.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {question && (
        <QuestionBox
          question={question}
          chosen={chosen}
          isRevealed={isRevealed}
          onChoose={choose}
          onSkip={staged?.orders ? undefined : skip}
        />
      )}
      {earlier !== undefined && justChosen === undefined && <WhoIsHere />}
      {nextOrder !== undefined && !isWaiting && (
        <button
          class="option"
          disabled={controller.mode.value === 'playing'}
          onClick={() => controller.tell(nextOrder)}
        >
          Say “{nextOrder}”
        </button>
      )}
      <Turning {...place} isInviting={!question || (chosen !== undefined && isRevealed)} />
    </section>
  );
  if (staged) {
    const controls: Control[] =
      !isReady || isWaiting
        ? []
        : staged.byHand
          ? ['turn', 'scores']
          : staged.orders
            ? ['talk', 'play']
            : ['play', 'timeline', 'scores', 'mind'];
    return (
      <Playground controller={controller} controls={controls}>
        {guide}
      </Playground>
    );
  }
  const { connection } = controller;
  return (
    <main class={widget && !isWaiting ? 'reading wide with-widget' : 'reading narrow'}>
      {guide}
      {!isWaiting && widget === 'levels' && <Levels connection={connection} />}
      {!isWaiting && widget === 'threshold' && scene && (
        <Threshold connection={connection} scene={scene} />
      )}
      {!isWaiting && widget === 'metrics' && scene && (
        <Metrics connection={connection} scene={scene} />
      )}
    </main>
  );
}

function Turning({
  lesson,
  address,
  number,
  isInviting,
}: LessonProps & { isInviting: boolean }): JSX.Element {
  const own = [...LESSONS];
  const position = own.findIndex(([, it]) => it === lesson);
  const [nextId] = (position >= 0 && own[position + 1]) || [];
  const [href, label] =
    number < lesson.pages.length
      ? [`${address}/${number + 1}`, 'Next']
      : nextId
        ? [`${LEARN}/${nextId}`, 'Next lesson']
        : [LEARN, 'Finish'];
  return (
    <>
      <nav class="row turning" aria-label="Pages">
        <a class="button" href={number > 1 ? `${address}/${number - 1}` : LEARN}>
          {number > 1 ? 'Back' : 'All lessons'}
        </a>
        <a class={isInviting ? 'button primary' : 'button'} href={href}>
          {label}
        </a>
      </nav>
      {number === lesson.pages.length && lesson.notes.length > 0 && (
        <details class="muted notes">
          <summary>Notes for teachers ({lesson.minutes} minutes)</summary>
          {lesson.notes.map((note, index) => (
            <p key={index}>{note}</p>
          ))}
        </details>
      )}
    </>
  );
}
