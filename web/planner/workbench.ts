import { batch, signal, type Signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { InputError, sentenceOf, quote, within } from '../../engine/base/errors.ts';
import { clamp } from '../../engine/base/numbers.ts';
import { normaliseText } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/pddl/walkthrough.ts';
import { Autosave } from '../documents/autosave.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { listDocuments, loadDocument } from '../documents/store.ts';
import { noteDocument, PLANNER } from '../shell/addresses.ts';
import { plainly } from '../shell/deployment.ts';
import { textOf } from '../shell/files.ts';
import type { PlannerHost, Reading } from '../worker/planner-host.ts';
import { EXAMPLES } from './examples.ts';
import { parseSheetLink, PARTS, partOf, TASK, titleOf, type Part, type Sheet } from './sheet.ts';
import { Solver, spawnPlanner } from './solver.ts';

const TYPING_PAUSE_MS = 250;
/** A reading that takes longer is given up when the text changes. */
const PATIENCE_MS = 2000;
const MAX_MEGABYTES = 16;
const FIRST_SHEET = EXAMPLES[0]?.sheet as Sheet;
const UNREAD: Reading = { lines: [] };

/** A task that is open, or has been in this tab. */
export interface OpenTask {
  readonly autosave: Autosave;
  /** An example becomes a document only once it is edited. */
  readonly isSaved: Signal<boolean>;
}

/** The Planner page's state. It outlives the view, so a search goes on meanwhile. */
export class Workbench {
  /** Undefined until one has been opened. */
  readonly task = signal<OpenTask | undefined>(undefined);
  readonly sheet = signal(FIRST_SHEET);
  readonly reading = signal(UNREAD);
  readonly step = signal(0);
  readonly moment = signal<(Moment & { line?: number }) | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);
  readonly solver = new Solver();

  private readonly known = new Set<OpenTask>();
  private worker = spawnPlanner();
  private reader: Remote<PlannerHost> = wrap(this.worker);
  private readingSince: number | undefined;
  /** Set while the steps follow the cursor in the plan. */
  private cursorLine: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows the document with this id. With none it keeps to what is open, or else takes the latest. */
  visit(id: string | undefined): Promise<void> {
    return this.attempt(async () => {
      const present = this.task.peek();
      if (present && (id ?? present.autosave.id) === present.autosave.id) return this.enter();
      for (const { autosave } of this.known) await autosave.flush();
      const stored = (await loadDocument(id)) ?? (await listDocuments('task'))[0];
      if (this.task.peek() !== present) return;
      if (stored?.kind !== 'task') return this.openExample(FIRST_SHEET);
      const known = [...this.known].find(
        ({ autosave }) => autosave.id === stored.id && !autosave.isBehind(stored),
      );
      this.open(
        TASK.parse(stored.text),
        known ?? { autosave: new Autosave(stored), isSaved: signal(true) },
      );
    });
  }

  openExample(sheet: Sheet): void {
    this.open(sheet, { autosave: new Autosave(), isSaved: signal(false) });
  }

  edit(change: Partial<Sheet>): void {
    this.solver.reset();
    this.show({ ...this.sheet.value, ...change }, TYPING_PAUSE_MS);
    this.save();
  }

  solve(): void {
    this.rewind();
    this.solver.solve(this.sheet.value, (plan) => {
      this.show({ ...this.sheet.value, plan }, 0);
      if (this.task.peek()?.isSaved.peek()) this.save();
    });
  }

  async delete(): Promise<void> {
    const id = this.task.peek()?.autosave.id;
    this.openExample(FIRST_SHEET);
    if (id !== undefined) await deleteDocument(id, () => void this.visit(id));
  }

  openLink(link: string): Promise<void> {
    return this.attempt(() => this.openNew(parseSheetLink(link)));
  }

  openModel(ask: () => Promise<Omit<Sheet, 'plan'> | undefined>): Promise<void> {
    return this.attempt(async () => {
      const model = await ask();
      if (!model)
        throw new InputError('no agent has made a plan yet. Let one play in the Sandbox first.');
      this.openNew({ ...model, plan: '' });
    });
  }

  openFiles(files: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const texts: Partial<Record<Part, string>> = {};
      for (const file of files) {
        const text = normaliseText(await textOf(file, MAX_MEGABYTES));
        if (text.trimStart().startsWith('{'))
          return this.openNew(within(`the file ${quote(file.name)}`, () => TASK.parse(text)));
        const part = partOf(text);
        if (part in texts)
          throw new InputError(`${quote(file.name)} is a second ${part}. Open one at a time.`);
        texts[part] = text;
      }
      if (files.length > 0) this.openNew({ ...this.sheet.value, plan: '', ...texts });
    });
  }

  async showStep(step: number): Promise<void> {
    this.cursorLine = undefined;
    const { lines } = this.reading.value;
    const wanted = (this.step.value = clamp(step, 0, lines.length));
    const moment = await this.reader.momentAt(wanted);
    if (wanted === this.step.value)
      this.moment.value = moment && { ...moment, line: lines[wanted - 1] };
  }

  showLine(line: number): void {
    void this.showStep(this.reading.value.lines.findLastIndex((it) => it <= line) + 1);
    this.cursorLine = line;
  }

  private rewind(): void {
    this.step.value = 0;
    this.cursorLine = undefined;
  }

  private show(sheet: Sheet, delay: number): void {
    this.sheet.value = sheet;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.read(), delay);
  }

  private async read(): Promise<void> {
    if (performance.now() - (this.readingSince ??= performance.now()) > PATIENCE_MS) {
      this.worker.terminate();
      this.reader = wrap((this.worker = spawnPlanner()));
      this.readingSince = performance.now();
    }
    const { value: sheet } = this.sheet;
    const reading = await this.reader.read(sheet);
    this.readingSince = undefined;
    if (PARTS.some((part) => sheet[part] !== this.sheet.value[part])) return;
    this.reading.value = reading;
    if (this.cursorLine === undefined) await this.showStep(this.step.value);
    else this.showLine(this.cursorLine);
  }

  private openNew(sheet: Sheet): void {
    this.openExample(sheet);
    this.save();
  }

  private open(sheet: Sheet, task: OpenTask): void {
    this.solver.reset();
    this.rewind();
    this.known.add(task);
    task.autosave.onCopy = () => this.enter();
    batch(() => {
      this.problem.value = undefined;
      this.task.value = task;
      this.reading.value = UNREAD;
      this.show(sheet, 0);
    });
    this.enter();
  }

  /** So that a reload comes back to this task, and not to the link that it was opened from. */
  private enter(): void {
    noteDocument(PLANNER, this.task.peek()?.autosave.id);
  }

  private save(): void {
    const [task, sheet] = [this.task.peek(), this.sheet.peek()];
    if (!task) return;
    task.isSaved.value = true;
    task.autosave.save(() => ({ kind: 'task', title: titleOf(sheet), text: TASK.write(sheet) }));
  }

  private async attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.task.peek()) this.openExample(FIRST_SHEET);
      this.enter();
      this.problem.value = sentenceOf(plainly(error));
    }
  }
}
