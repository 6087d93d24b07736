import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { InputError, sentenceOf, quote, within } from '../../engine/base/errors.ts';
import { clamp } from '../../engine/base/numbers.ts';
import { suggest } from '../../engine/base/suggest.ts';
import { go, wordOf } from '../shell/addresses.ts';
import { acceptDrops, textOf } from '../shell/files.ts';
import type { ViewProps } from '../shell/view.ts';
import { LESSONS } from './catalog.ts';
import { Contents } from './Contents.tsx';
import { ClassPlan, Glossary } from './Handbook.tsx';
import { LESSON, withIds, type Lesson } from './lesson.ts';
import { LessonView } from './LessonView.tsx';
import { Writer } from './writer/Writer.tsx';
import '../class/class.css';
import './learn.css';

const PAGES = ['glossary', 'class', 'write'];

export function Learn({ desk, address }: ViewProps): JSX.Element {
  const [fileProblem, setFileProblem] = useState('');
  // Both `#learn/ID/2` and `#lesson=…/2` end in the number of a page.
  const [, base = address, page = '1'] = /^(.*)\/(\d+)$/.exec(address) ?? [];
  const [, id = ''] = base.toLowerCase().match(/[a-z0-9-]+/g) ?? [];
  const { lesson, problem } = useMemo(() => {
    try {
      return { lesson: lessonAt(base, id) };
    } catch (error) {
      return { problem: sentenceOf(error) };
    }
  }, [base, id]);
  const open = (file: File): void =>
    void textOf(file)
      .then((text) =>
        go({
          address: LESSON.link(
            within(`the file ${quote(file.name)}`, () => LESSON.parse(text)),
            '',
          ),
        }),
      )
      .then(
        () => setFileProblem(''),
        (error: unknown) => setFileProblem(sentenceOf(error)),
      );
  useEffect(() => (lesson || id ? undefined : acceptDrops(([file]) => open(file))), [lesson, id]);
  const { connection } = desk.controller;
  if (lesson)
    return (
      <LessonView
        key={base}
        lesson={lesson}
        address={base}
        number={clamp(Number(page), 1, lesson.pages.length)}
      />
    );
  if (!problem && id === 'glossary') return <Glossary />;
  if (!problem && id === 'class') return <ClassPlan />;
  if (!problem && id === 'write')
    return <Writer connection={connection} source={base.split('/')[2] ?? ''} />;
  return <Contents problem={problem ?? fileProblem} onFile={open} />;
}

function lessonAt(address: string, id: string): Lesson | undefined {
  if (wordOf(address) === LESSON.key) return withIds(LESSON.parse(address));
  if (id === '' || PAGES.includes(id) || LESSONS.has(id)) return LESSONS.get(id);
  throw new InputError(`there is no lesson ${quote(id)}.${suggest(id, LESSONS.keys())}`);
}
