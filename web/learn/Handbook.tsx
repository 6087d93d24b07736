import type { JSX } from 'preact';
import { LEARN } from '../shell/addresses.ts';
import { LESSONS } from './catalog.ts';
import handbook from './handbook.json';

function Back(): JSX.Element {
  return (
    <p>
      <a href={LEARN}>All lessons</a>
    </p>
  );
}

export function Glossary(): JSX.Element {
  return (
    <main class="reading">
      <Back />
      <h2>Glossary</h2>
      <dl class="glossary">
        {Object.entries(handbook.glossary).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </main>
  );
}

export function ClassPlan(): JSX.Element {
  const { preparation, plan } = handbook;
  const startOf = (index: number): number =>
    plan.slice(0, index).reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <main class="reading">
      <Back />
      <h2>A class of {startOf(plan.length)} minutes</h2>
      <p>{preparation}</p>
      <dl class="glossary">
        {plan.map(({ title, address, text }, index) => (
          <div key={title}>
            <dt>
              Minutes {startOf(index)} to {startOf(index + 1)}
            </dt>
            <dd>
              <a href={address}>{title}</a>. {text}
            </dd>
          </div>
        ))}
      </dl>
      <h2>Notes on each lesson</h2>
      {[...LESSONS].map(([id, { title, minutes, notes }]) => (
        <section key={id} class="panel" aria-label={title}>
          <h3>
            <a href={`${LEARN}/${id}`}>{title}</a> <small class="muted">{minutes} minutes</small>
          </h3>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <p>
            <a href={`${LEARN}/write/${id}`}>Make your own version</a>
          </p>
        </section>
      ))}
    </main>
  );
}
