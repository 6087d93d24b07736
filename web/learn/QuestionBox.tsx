import type { JSX } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import type { Question } from './lesson.ts';

interface QuestionProps {
  question: Question;
  chosen: string | undefined;
  /** Whether the answer may be shown, once one is chosen. */
  isRevealed: boolean;
  onChoose: (option: string) => void;
  /** Absent where the reader sets the pace. */
  onSkip?: () => void;
}

export function QuestionBox({
  question,
  chosen,
  isRevealed,
  onChoose,
  onSkip,
}: QuestionProps): JSX.Element {
  const { kind, text, options, answer, because } = question;
  const right = options[answer - 1];
  const isShown = chosen !== undefined && isRevealed;
  const verdicts =
    kind === 'predict'
      ? ['As you predicted.', 'Not what you predicted.']
      : ['Right.', 'Not quite.'];
  return (
    <div class="question" role="group" aria-label={kind === 'predict' ? 'Predict' : 'Check'}>
      <p>
        <b>
          {kind === 'predict' ? 'Predict: ' : ''}
          {text}
        </b>
      </p>
      {options.map(
        (option, index) =>
          (chosen === undefined || option === chosen || (isShown && option === right)) && (
            <button
              key={index}
              class={isShown && option === right ? 'option right' : 'option'}
              aria-disabled={chosen !== undefined}
              onClick={() => chosen === undefined && onChoose(option)}
            >
              {isShown && <Icon name={option === right ? 'check' : 'close'} />}
              {option}
            </button>
          ),
      )}
      <p aria-live="polite">
        {isShown ? (
          <>
            <b>{verdicts[chosen === right ? 0 : 1]}</b> {because}
          </>
        ) : (
          chosen !== undefined &&
          onSkip && (
            <>
              Now watch.{' '}
              <button class="small" onClick={onSkip}>
                Hurry up
              </button>
            </>
          )
        )}
      </p>
    </div>
  );
}
