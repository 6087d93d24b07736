import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../engine/base/text.ts';
import { MAX_NAME_LENGTH } from '../../engine/runs/format.ts';
import { pageUrl } from '../shell/addresses.ts';
import { download } from '../shell/files.ts';
import { LinkDialog } from '../shell/LinkDialog.tsx';
import { ANSWERS, type Answers } from './papers.ts';
import { updatePerson, usePerson } from './person.ts';

/** Makes the link that a person sends back: any trials given, and the lessons that they have answered. */
export function HandIn({ trials = [] }: Partial<Pick<Answers, 'trials'>>): JSX.Element {
  const person = usePerson();
  const lessons = person?.lessons ?? [];
  const [answers, setAnswers] = useState<Answers | undefined>(undefined);
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get('name') as string;
    void updatePerson((it) => ({ ...it, name: name.trim() })).then((it) =>
      setAnswers({ ...it, trials }),
    );
  };
  const parts = [
    trials.length > 0 && 'this trial',
    lessons.length > 0 && `your answers in ${counted(lessons.length, 'lesson')}`,
  ];
  return (
    <>
      <form class="row" onSubmit={send}>
        <input
          key={person?.name && person.id}
          defaultValue={person?.name}
          name="name"
          aria-label="Your name"
          placeholder="Your name"
          required
          maxLength={MAX_NAME_LENGTH}
        />
        <button class="primary" disabled={trials.length + lessons.length === 0}>
          Make a link to send
        </button>
      </form>
      {answers && (
        <LinkDialog
          title="Send your answers"
          link={ANSWERS.link(answers, pageUrl())}
          onClose={() => setAnswers(undefined)}
          actions={
            <button
              onClick={() =>
                download('curveball-answers.json', 'application/json', ANSWERS.write(answers))
              }
            >
              Save as a file
            </button>
          }
        >
          It holds your name and {parts.filter(Boolean).join(' and ')}. Nothing is sent until you
          send it.
        </LinkDialog>
      )}
    </>
  );
}
