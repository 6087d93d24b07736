import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isSameNovelty, parseNovelty, writeNovelty } from '../../engine/rules/novelty.ts';
import { measuresOf } from '../../engine/studio/filters/findings.ts';
import { together } from '../../engine/studio/revision.ts';
import { DOMAIN_WORLD } from '../../engine/world/registry.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { newId } from '../documents/document.ts';
import { updateDocument } from '../documents/store.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { go, pageUrl } from '../shell/addresses.ts';
import { download } from '../shell/files.ts';
import { Icon } from '../shell/Icon.tsx';
import { LinkDialog } from '../shell/LinkDialog.tsx';
import { Picker } from '../shell/Picker.tsx';
import { Sentences } from '../shell/Sentences.tsx';
import { PatchForm } from './PatchForm.tsx';
import { isPlayable, PROJECT, type Card } from './project.ts';
import type { WithWork } from './props.ts';
import { Sweep } from './Sweep.tsx';
import { TextTab } from './TextTab.tsx';
import { Verdicts } from './Verdicts.tsx';

const TABS = { Form: PatchForm, Text: TextTab, Sweep };
const MORE_GAMES = 4;

/** The card in hand. */
export function Bench({ workshop, opened, card }: WithWork & { card: Card }): JSX.Element {
  const [{ novelty, id }, { project, tester }] = [card, opened];
  const [tab, setTab] = useState<keyof typeof TABS>(card.typed === undefined ? 'Form' : 'Text');
  const [fault, setFault] = useState<string | undefined>(undefined);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.focus();
    // On a phone it takes the place of a list that may have been scrolled.
    if ((panel.current?.getBoundingClientRect().top ?? 0) < 0) panel.current?.scrollIntoView();
  }, []);
  useEffect(
    () =>
      void workshop.clerk.ask((host) => host.faultIn(tester.ground, novelty.rules)).then(setFault),
    [workshop, tester, novelty.rules],
  );
  const [sentences, setSentences] = useState<readonly string[]>([]);
  useEffect(
    () =>
      void workshop.clerk
        .ask((host) => host.sentences(tester.ground, novelty.rules))
        .then(setSentences),
    [workshop, tester, novelty.rules],
  );
  const [Tab, verdict] = [TABS[tab], tester.verdictOn(novelty)];
  const others = project.cards.filter((it) => it.id !== id && it.pile !== 'discarded');
  const combine = (other: string): void => {
    const second = others.find((it) => String(it.id) === other)?.novelty;
    if (second)
      void workshop.attempt(() =>
        workshop.add(
          [{ ...novelty, measures: undefined, ...together(novelty, second) }],
          'kept',
          true,
        ),
      );
  };
  return (
    <section class="panel studio-bench" aria-label="The novelty in hand" tabIndex={-1} ref={panel}>
      <header>
        <h2>{novelty.title}</h2>
        <button class="quiet" aria-label="Close" onClick={() => workshop.select(undefined)}>
          <Icon name="close" />
        </button>
      </header>
      <Sentences of={sentences.filter((it) => !`${novelty.title}.`.includes(it))} />
      {isPlayable(project) && <Verdicts verdict={verdict} isFull />}
      {verdict?.findings?.viability === 'undecided' && !verdict.isBusy && (
        <button
          class="small"
          onClick={() => void tester.test(novelty, MORE_GAMES * (verdict.findings?.games ?? 1))}
        >
          Play more games
        </button>
      )}
      <Outlets workshop={workshop} opened={opened} card={card} isSound={fault === undefined} />
      <div class="row pills" role="group" aria-label="Revise it">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((it) => (
          <button
            key={it}
            aria-pressed={it === tab}
            disabled={it === 'Sweep' && !isPlayable(project)}
            onClick={() => setTab(it)}
          >
            {it}
          </button>
        ))}
      </div>
      <Tab
        workshop={workshop}
        opened={opened}
        card={card}
        novelty={novelty}
        fault={fault}
        onChange={(it, gesture) => workshop.change(id, { novelty: it }, gesture)}
      />
      {others.length > 0 && (
        <Picker
          isStacked
          label="Combine with"
          value=""
          options={[
            ['', 'Another card…'],
            ...others.map((it) => [String(it.id), it.novelty.title] as const),
          ]}
          onPick={combine}
        />
      )}
    </section>
  );
}

/** The ways in which a novelty leaves the Studio. */
function Outlets({
  workshop,
  opened: { project, tester },
  card,
  isSound,
}: WithWork & { card: Card; isSound: boolean }): JSX.Element {
  const [link, setLink] = useState<string | undefined>(undefined);
  const { novelty } = card;
  const inDeck = useDocuments('novelty')?.find(({ text }) =>
    isSameNovelty(parseNovelty(text), novelty),
  );
  const { findings } = tester.verdictOn(novelty) ?? {};
  const file = (): string =>
    writeNovelty({ ...novelty, ...(findings && { measures: measuresOf(findings) }) });
  const watch = async (): Promise<void> =>
    go({ address: await workshop.clerk.ask((host) => host.watchAddress(tester.ground, novelty)) });
  const saveTsal = async (): Promise<void> => {
    const { domain, problem } = await workshop.clerk.ask((host) =>
      host.asTsal(tester.ground, novelty),
    );
    download('domain.tsal', 'text/plain', domain);
    if (isPlayable(project)) download('problem.tsal', 'text/plain', problem);
  };
  return (
    <div class="row">
      <button
        class="primary"
        disabled={!isSound || !isPlayable(project)}
        onClick={() => void workshop.attempt(watch)}
      >
        <Icon name="play" /> Watch it
      </button>
      <button
        aria-pressed={inDeck !== undefined}
        disabled={!isSound}
        onClick={() =>
          void (inDeck
            ? deleteDocument(inDeck.id)
            : updateDocument(newId(), () => ({
                kind: 'novelty',
                title: novelty.title,
                text: file(),
              })))
        }
      >
        {inDeck ? 'In your deck' : 'Save to your deck'}
      </button>
      <button
        onClick={() =>
          setLink(
            PROJECT.link(
              { ...project, seed: 1, cards: [{ id: card.id, novelty, pile: 'kept' }] },
              pageUrl(),
            ),
          )
        }
      >
        <Icon name="link" /> Share
      </button>
      {link && (
        <LinkDialog
          title="Share this novelty"
          link={link}
          onClose={() => setLink(undefined)}
          actions={
            <>
              <button onClick={() => download('novelty.json', 'application/json', file())}>
                Save as a file
              </button>
              {project.world === DOMAIN_WORLD && (
                <button disabled={!isSound} onClick={() => void workshop.attempt(saveTsal)}>
                  Save as TSAL
                </button>
              )}
            </>
          }
        >
          It opens in the Studio{project.domain && ', with its domain'}. The file is for{' '}
          <code>curveball trial</code> and <code>eval</code>.
        </LinkDialog>
      )}
    </div>
  );
}
