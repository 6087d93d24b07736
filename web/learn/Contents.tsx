import type { JSX } from 'preact';
import { HandIn } from '../class/HandIn.tsx';
import { becomePerson, usePerson } from '../class/person.ts';
import { WhoIsHere } from '../class/WhoIsHere.tsx';
import { deleteDocument } from '../documents/deletion.ts';
import { nameOf, whenSaved } from '../documents/document.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { CHALLENGE, GROUP, LEARN } from '../shell/addresses.ts';
import { FileButton } from '../shell/FileButton.tsx';
import { Icon } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { LESSONS } from './catalog.ts';
import { marked, questionsOf } from './marking.ts';

export function Contents({
  problem,
  onFile,
}: {
  problem: string;
  onFile: (file: File) => void;
}): JSX.Element {
  const { id: person, lessons: progress = [] } = usePerson() ?? {};
  const drafts = useDocuments('lesson') ?? [];
  return (
    <main class="reading wide">
      {problem && <Notice isProblem>{problem}</Notice>}
      <h2>What does an agent do when the world changes?</h2>
      <ol class="lessons" aria-label="Lessons">
        {[...LESSONS].map(([id, lesson], index) => {
          const { title, summary, minutes } = lesson;
          const answered = marked(lesson, progress).answers.length;
          const questions = questionsOf(lesson).length;
          return (
            <li key={id}>
              <a class="panel" href={`${LEARN}/${id}`}>
                <span class={answered >= questions ? 'lesson-number done' : 'lesson-number'}>
                  {answered >= questions ? <Icon name="check" /> : index + 1}
                </span>
                <b>{title}</b>
                <span>{summary}</span>
                <small class="muted">
                  {minutes} minutes
                  {answered > 0 &&
                    ` · ${answered >= questions ? 'done' : `${answered} of ${questions} answered`}`}
                </small>
              </a>
            </li>
          );
        })}
      </ol>
      <div class="columns">
        <section class="panel" aria-label="You against the agent">
          <h3>You against the agent</h3>
          <p>
            Play a blind trial. Do you notice the change sooner than the agent does, and get over it
            faster?
          </p>
          <div class="row">
            <a class="button primary" href={CHALLENGE}>
              Take the trial
            </a>
          </div>
        </section>
        <section class="panel" aria-label="Your progress">
          <h3>Your progress</h3>
          <p>Your answers are kept in this browser. If a teacher wants them, send a link.</p>
          <HandIn />
          <WhoIsHere />
          <div class="row">
            <button
              disabled={progress.length === 0}
              onClick={() => person && void deleteDocument(person, () => void becomePerson(person))}
            >
              Reset progress
            </button>
            <a href={`${LEARN}/glossary`}>Glossary</a>
          </div>
        </section>
        <section class="panel" aria-label="For teachers">
          <h3>For teachers</h3>
          <ul class="links">
            <li>
              <a href={`${LEARN}/class`}>A plan for a 50-minute class</a>, with notes on each lesson
            </li>
            <li>
              <a href={GROUP}>Set a blind trial and collect answers</a>
            </li>
            <li>
              <a href={`${LEARN}/write`}>Write a lesson of your own</a>
            </li>
            {drafts.map((it) => (
              <li key={it.id}>
                <a href={`${LEARN}/write/${it.id}`}>Your draft “{nameOf(it)}”</a>{' '}
                <small class="muted">{whenSaved(it)}</small>
              </li>
            ))}
          </ul>
          <div class="row">
            <FileButton onFiles={([file]) => onFile(file)}>Open a lesson file</FileButton>
          </div>
        </section>
      </div>
      <p class="muted">
        Curveball is under the MIT licence, and is built with{' '}
        <a href="NOTICES.txt">these libraries</a>.
      </p>
    </main>
  );
}
