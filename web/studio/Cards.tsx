import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { meritOf } from '../../engine/studio/filters/findings.ts';
import { Icon } from '../shell/Icon.tsx';
import { Diff } from './Diff.tsx';
import { isPlayable, PILES, type Card, type Pile } from './project.ts';
import type { WithWork } from './props.ts';
import { Verdicts } from './Verdicts.tsx';

const VIEWS = { all: ['new', 'kept'], kept: ['kept'], discarded: ['discarded'] } satisfies Record<
  string,
  Pile[]
>;
const MOST_LINES = 3;

export function Cards({ workshop, opened }: WithWork): JSX.Element {
  const { project, tester } = opened;
  const [view, setView] = useState<keyof typeof VIEWS>('all');
  const [list, order] = [useRef<HTMLUListElement>(null), useRef<readonly number[]>([])];
  const [, refresh] = useState({});
  const within = (piles: readonly Pile[]): Card[] =>
    project.cards.filter(({ pile }) => piles.includes(pile));
  const merit = ({ novelty }: Card): number => {
    const { findings } = tester.verdictOn(novelty) ?? {};
    return findings ? meritOf(findings) : -1;
  };
  const ranked = within(PILES)
    .map((it) => [it.id, merit(it)] as const)
    .sort((a, b) => b[1] - a[1])
    .map(([id]) => id);
  // Cards must not slide away from under a pointer or the keyboard's focus.
  const isHeld =
    list.current?.matches(':has(:focus-visible)') ||
    (matchMedia('(hover: hover)').matches && list.current?.matches(':hover'));
  order.current = isHeld ? [...new Set([...order.current, ...ranked])] : ranked;
  const shown = within(VIEWS[view]).sort(
    (a, b) => order.current.indexOf(a.id) - order.current.indexOf(b.id),
  );
  const busy = within(VIEWS.all).filter(({ novelty }) => tester.verdictOn(novelty)?.isBusy).length;
  if (project.cards.length === 0) return <Welcome />;
  return (
    <section aria-label="Novelties">
      <div class="row pills studio-piles">
        {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((it) => (
          <button key={it} aria-pressed={it === view} onClick={() => setView(it)}>
            {capitalise(it)} {within(VIEWS[it]).length}
          </button>
        ))}
        {view === 'discarded' && shown.length > 0 && (
          <button onClick={() => workshop.setCards(within(VIEWS.all))}>Empty them</button>
        )}
        <p class="muted" role="status">
          {!isPlayable(project)
            ? 'Without a problem, these cannot be tested.'
            : busy > 0
              ? `Testing: ${busy} to go`
              : 'All tested, the best first.'}
        </p>
      </div>
      <ul class="studio-cards" ref={list} onPointerLeave={() => refresh({})}>
        {shown.map((card) => (
          <CardTile key={card.id} workshop={workshop} opened={opened} card={card} />
        ))}
      </ul>
    </section>
  );
}

function CardTile({
  workshop,
  opened,
  card: { id, pile, novelty },
}: WithWork & { card: Card }): JSX.Element {
  const toggle = (to: Pile): void => workshop.change(id, { pile: pile === to ? 'new' : to });
  return (
    <li class="panel" aria-current={id === opened.selected}>
      <p class="eyebrow">{novelty.level}</p>
      <button class="studio-title" onClick={() => workshop.select(id)}>
        {novelty.title}
      </button>
      <Diff patch={novelty.rules} rules={opened.outline.rules} most={MOST_LINES} />
      {isPlayable(opened.project) && <Verdicts verdict={opened.tester.verdictOn(novelty)} />}
      <div class="row">
        <button class="small" aria-pressed={pile === 'kept'} onClick={() => toggle('kept')}>
          <Icon name="star" /> Keep
        </button>
        <button class="small" onClick={() => toggle('discarded')}>
          {pile === 'discarded' ? 'Bring back' : 'Discard'}
        </button>
      </div>
    </li>
  );
}

function Welcome(): JSX.Element {
  return (
    <section class="panel studio-welcome">
      <h2>Invent a curveball</h2>
      <ol>
        <li>
          <b>Generate</b> some changes to the rules. Each is ready to run.
        </li>
        <li>
          <b>Games are played</b> with and without each, to find those that matter and can still be
          won.
        </li>
        <li>
          <b>Pick one</b> to revise it, to watch the agent meet it, or to share it.
        </li>
      </ol>
      <p class="muted">Any PDDL or TSAL domain is a world too: paste it, or drop its files here.</p>
    </section>
  );
}
