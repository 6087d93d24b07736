import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { shortNumber } from '../../engine/base/text.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { leaningOf, shiftInWords } from '../../engine/studio/filters/findings.ts';
import type { Shift } from '../../engine/studio/filters/viability.ts';
import {
  firstSettings,
  furtherSettings,
  knobsOf,
  turned,
  type Knob,
} from '../../engine/studio/revision.ts';
import { Picker } from '../shell/Picker.tsx';
import { pathInWords } from './Diff.tsx';
import type { TabProps } from './props.ts';
import { URGENT, type Tester } from './tester.ts';
import { Grade } from './Verdicts.tsx';

interface Point {
  readonly value: number;
  readonly grade: string;
  readonly shift: Shift;
}

const HALVINGS = 3;
const MOST_GAMES = 16;
/** The change at which a bar is full. */
const FULL_BAR = 0.15;

/** Tries one number of the patch at other values, and closes in on where viability turns. */
export function Sweep({ opened: { outline, tester }, novelty, onChange }: TabProps): JSX.Element {
  const knobs = knobsOf(novelty, outline.rules, outline.schema);
  const [index, setIndex] = useState(0);
  const [{ points, isDone }, setState] = useState({
    points: [] as readonly Point[],
    isDone: false,
  });
  const knob = knobs[index] ?? knobs[0];
  // The sweep stands for as long as only its own number changes.
  const subject = knob && JSON.stringify([index, turned(novelty, knob, 0).rules]);
  useEffect(() => {
    const stop = new AbortController();
    setState({ points: [], isDone: false });
    if (knob)
      void sweep(tester, novelty, knob, stop.signal, (it, done) =>
        setState({ points: it, isDone: done }),
      );
    return () => stop.abort();
  }, [tester, subject]);
  if (!knob) return <p class="muted">This novelty has no number to sweep.</p>;
  const turns = points.slice(1).flatMap((high, at) => {
    const low = points[at] as Point;
    return low.grade === high.grade
      ? []
      : `from ${low.grade} to ${high.grade} between ${shortNumber(low.value)} and ${shortNumber(high.value)}`;
  });
  return (
    <div class="form">
      <Picker
        isStacked
        label="The number"
        value={String(knobs.indexOf(knob))}
        options={knobs.map((it, at) => [String(at), `${pathInWords(it.path)}: ${it.value}`])}
        onPick={(it) => setIndex(Number(it))}
      />
      <p role="status">
        {!isDone
          ? 'Playing games…'
          : turns.length > 0
            ? `Viability turns ${turns.join('; ')}.`
            : 'Viability is the same at all of these values.'}
      </p>
      <ul class="studio-sweep" aria-label="Values">
        {points.map(({ value, shift }) => (
          <li key={value} title={shiftInWords(shift)}>
            <button
              class="small"
              aria-label={`Use ${value}`}
              aria-pressed={value === knob.value}
              onClick={() => onChange(turned(novelty, knob, value))}
            >
              {shortNumber(value)}
            </button>
            <meter
              aria-label={shiftInWords(shift)}
              max={FULL_BAR}
              value={Math.abs(shift.change ?? 0)}
            />
            <small>{shiftInWords(shift).split(' ')[0]}</small>
            <Grade shift={shift} />
          </li>
        ))}
      </ul>
    </div>
  );
}

async function sweep(
  { crew, ground }: Tester,
  novelty: Novelty,
  knob: Knob,
  signal: AbortSignal,
  tell: (points: readonly Point[], isDone: boolean) => void,
): Promise<void> {
  let points: Point[] = [];
  const measure = async (value: number): Promise<void> => {
    // A value that the rules refuse is left out.
    const shift = await crew
      .ask(
        async (host) =>
          signal.aborted ? undefined : host.shift(ground, turned(novelty, knob, value), MOST_GAMES),
        () => URGENT,
      )
      .catch(() => undefined);
    if (shift && !signal.aborted)
      tell(
        (points = [...points, { value, shift, grade: leaningOf(shift) }].sort(
          (a, b) => a.value - b.value,
        )),
        false,
      );
  };
  for (let round = 0; round <= HALVINGS; round++)
    await Promise.all(
      (round === 0 ? firstSettings(knob) : furtherSettings(knob, points)).map(measure),
    );
  if (!signal.aborted) tell(points, true);
}
