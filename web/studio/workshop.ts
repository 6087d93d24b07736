import { batch, computed, effect, signal } from '@preact/signals';
import { InputError, sentenceOf } from '../../engine/base/errors.ts';
import { MAX_SEED } from '../../engine/base/random.ts';
import { wholeNumber } from '../../engine/base/text.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Order } from '../../engine/studio/generator/generate.ts';
import { Autosave, flushAll } from '../documents/autosave.ts';
import type { StoredDocument } from '../documents/document.ts';
import { listDocuments } from '../documents/store.ts';
import { noteDocument, STUDIO } from '../shell/addresses.ts';
import { plainly } from '../shell/deployment.ts';
import { isCalledOff } from '../worker/connection.ts';
import type { Outline } from '../worker/studio-host.ts';
import { VIEWS } from '../worlds/catalog.ts';
import { Crew } from './crew.ts';
import {
  groundOf,
  isPlayable,
  isSamePlace,
  MAX_CARDS,
  PROJECT,
  withCards,
  type Card,
  type Pile,
  type Place,
  type Project,
} from './project.ts';
import { Tester } from './tester.ts';

/** A project, and what goes with its world. */
export interface Opened {
  readonly project: Project;
  readonly outline: Outline;
  readonly tester: Tester;
  readonly autosave: Autosave;
  /** The id of the card in hand. */
  readonly selected?: number;
}

export type Aim = Pick<Order, 'level' | 'about' | 'difficulty'>;

const FIRST_PLACE = { world: 'craft' };
const MOST_UNDOS = 200;

/** The Studio's state. It outlives the view, so that testing goes on while a novelty is watched. */
export class Workshop {
  readonly opened = signal<Opened | undefined>(undefined);
  readonly notice = signal<
    { text: string; isProblem?: boolean; details?: readonly string[] } | undefined
  >(undefined);
  readonly undos = signal<readonly Opened[]>([]);
  readonly redos = signal<readonly Opened[]>([]);
  readonly card = computed(() =>
    this.opened.value?.project.cards.find(({ id }) => id === this.opened.value?.selected),
  );
  /** For what is quick, and must not wait behind tests. */
  readonly clerk = new Crew(1);
  /** The projects that this tab has left, each as it was then, with its own history of undo. */
  private readonly left = new Map<
    Autosave,
    { last: Opened; undos: readonly Opened[]; redos: readonly Opened[] }
  >();
  private gesture: string | undefined;

  constructor() {
    let last: Tester | undefined;
    effect(() => {
      const { project, tester } = this.opened.value ?? {};
      if (last !== tester) last?.crew.dismiss();
      last = tester;
      if (project && isPlayable(project))
        tester?.want(
          project.cards.flatMap((it) =>
            it.pile === 'discarded' && it !== this.card.value ? [] : it.novelty,
          ),
          this.card.value?.novelty,
        );
    });
  }

  get now(): Opened {
    return this.opened.peek() as Opened;
  }

  /** Opens the latest work on that world, or else begins some. */
  async goTo(wish: Place): Promise<void> {
    const outline = await this.clerk.ask((host) => host.outline(groundOf(wish)));
    const place = {
      world: wish.world,
      preset: outline.preset,
      ...(wish.domain && { domain: wish.domain }),
    };
    const present = this.opened.peek();
    if (present && isSamePlace(present.project, place)) return;
    await flushAll();
    const stored = (await listDocuments('studio')).find((it) =>
      isSamePlace(PROJECT.parse(it.text), place),
    );
    this.show(
      stored ? PROJECT.parse(stored.text) : { ...place, seed: 1, cards: [] },
      outline,
      stored,
    );
  }

  /** Shows a saved project. With none it keeps to the present one, or else takes the latest. */
  async visit(wanted?: StoredDocument): Promise<void> {
    const present = this.opened.peek();
    if (present && (!wanted || wanted.id === present.autosave.id)) return;
    const stored = wanted ?? (await listDocuments('studio'))[0];
    try {
      if (!stored) return;
      const project = PROJECT.parse(stored.text);
      this.show(project, await this.clerk.ask((host) => host.outline(groundOf(project))), stored);
    } finally {
      // Also where the project cannot be opened, so that the Studio can still be used.
      if (!this.opened.peek()) await this.goTo(FIRST_PLACE);
    }
  }

  /** So that a reload comes back to this tab's project, whatever other tabs have done. */
  noteAddress(): void {
    noteDocument(STUDIO, this.opened.peek()?.autosave.id);
  }

  /** What somebody else has made joins the work on its world, and replaces nothing. */
  async receive(place: Place, novelties: readonly Novelty[]): Promise<void> {
    await this.goTo(place);
    this.add(novelties, 'kept', true);
  }

  async generate(count: number, aim: Aim): Promise<void> {
    const { project, tester } = this.now;
    const novelties = await this.draw(count, aim);
    if (this.now.tester !== tester) return;
    this.add(novelties, 'new', false, (project.seed + 1) % MAX_SEED);
    if (novelties.length < count)
      this.notice.value = {
        text: `${novelties.length === 0 ? 'No' : `Only ${novelties.length}`} more could be made with this aim.`,
      };
  }

  /** Novelties that are not among the cards. */
  draw(count: number, aim: Aim): Promise<Novelty[]> {
    const { project, tester } = this.now;
    const known = project.cards.map(({ novelty }) => novelty);
    return this.clerk.ask((host) =>
      host.generate(tester.ground, { count, seed: project.seed, known, ...aim }),
    );
  }

  add(
    novelties: readonly Novelty[],
    pile: Pile,
    selects: boolean,
    seed = this.now.project.seed,
  ): void {
    const [project, first] = withCards({ ...this.now.project, seed }, novelties, pile);
    if (project.cards.length > MAX_CARDS)
      throw new InputError(
        `a world can have at most ${wholeNumber(MAX_CARDS)} cards; empty the discarded ones`,
      );
    this.commit({ ...this.now, project, ...(selects && { selected: first }) });
  }

  /** Changes in a row with one `gesture`, such as typing, are undone as one. */
  change(id: number, change: Partial<Omit<Card, 'id'>>, gesture?: string): void {
    this.setCards(
      this.now.project.cards.map((it) => (it.id === id ? { ...it, ...change } : it)),
      gesture,
    );
  }

  setCards(cards: Card[], gesture?: string): void {
    this.commit({ ...this.now, project: { ...this.now.project, cards } }, gesture);
  }

  select(id: number | undefined): void {
    this.gesture = undefined;
    this.opened.value = { ...this.now, selected: id };
  }

  undo(): void {
    this.travel(this.undos, this.redos);
  }

  redo(): void {
    this.travel(this.redos, this.undos);
  }

  async attempt(work: () => unknown): Promise<void> {
    this.notice.value = undefined;
    try {
      await work();
    } catch (error) {
      if (!isCalledOff(error))
        this.notice.value = { text: sentenceOf(plainly(error)), isProblem: true };
    }
  }

  private show(project: Project, outline: Outline, stored: StoredDocument | undefined): void {
    const present = this.opened.peek();
    if (present)
      this.left.set(present.autosave, {
        last: present,
        undos: this.undos.peek(),
        redos: this.redos.peek(),
      });
    const [, known] =
      [...this.left].find(([it]) => it.id === stored?.id && !it.isBehind(stored)) ?? [];
    const next = known?.last ?? {
      project,
      outline,
      tester: new Tester(groundOf(project)),
      autosave: new Autosave(stored),
    };
    next.autosave.onCopy = () => this.noteAddress();
    this.gesture = undefined;
    batch(() => {
      this.undos.value = known?.undos ?? [];
      this.redos.value = known?.redos ?? [];
      this.opened.value = next;
    });
    // A pasted domain is work even before it has a card.
    if (!stored && project.domain) this.save(next);
    if (present) this.noteAddress();
  }

  private commit(next: Opened, gesture?: string): void {
    const present = this.opened.peek();
    batch(() => {
      if (present && (gesture === undefined || gesture !== this.gesture))
        this.undos.value = [...this.undos.peek(), present].slice(-MOST_UNDOS);
      this.redos.value = [];
      this.enter(next);
    });
    this.gesture = gesture;
  }

  private travel(from: Workshop['undos'], to: Workshop['undos']): void {
    const target = from.peek().at(-1);
    if (!target) return;
    this.gesture = undefined;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.now];
      this.enter(target);
    });
  }

  private enter(next: Opened): void {
    this.opened.value = next;
    this.save(next);
  }

  private save({ project, outline, autosave }: Opened): void {
    autosave.save(() => ({
      kind: 'studio',
      title: titleOf(project, outline),
      text: PROJECT.write(project),
    }));
  }
}

function titleOf({ world, domain }: Place, { preset, presets }: Outline): string {
  return domain
    ? preset
    : `${VIEWS[world]?.title ?? world}${presets.length > 1 ? `, ${preset}` : ''}`;
}
