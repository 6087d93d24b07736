import { signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { InputError, sentenceOf, quote } from '../../engine/base/errors.ts';
import { clamp } from '../../engine/base/numbers.ts';
import { decodeText, normaliseText } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/pddl/walkthrough.ts';
import type { PlannerHost, Reading } from '../worker/planner-host.ts';
import { loadDrafts, removeDraft, saveDraft, type Draft } from './drafts.ts';
import { EXAMPLES } from './examples.ts';
import { parseSheetLink, PARTS, partOf, type Part, type Sheet } from './sheet.ts';
import { Solver, spawnPlanner } from './solver.ts';

const TYPING_PAUSE_MS = 250;
/** A reading that takes longer is given up when the text changes. */
const PATIENCE_MS = 2000;
const MAX_FILE_BYTES = 16 * 1024 * 1024;
const UNREAD: Reading = { lines: [] };

/** The Planner page's state. It outlives the view, so a search goes on meanwhile. */
export class Workbench {
  readonly drafts = signal<readonly Draft[]>(loadDrafts());
  /** Unset until what is showing has been edited. */
  readonly draftId = signal(this.drafts.value[0]?.id);
  readonly sheet = signal((this.drafts.value[0] ?? EXAMPLES[0])?.sheet as Sheet);
  readonly reading = signal(UNREAD);
  readonly step = signal(0);
  readonly moment = signal<(Moment & { line?: number }) | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);
  readonly solver = new Solver();

  private worker = spawnPlanner();
  private reader: Remote<PlannerHost> = wrap(this.worker);
  private readingSince: number | undefined;
  /** Set while the steps follow the cursor in the plan. */
  private cursorLine: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    void this.read();
  }

  /** Whatever was edited before stays among the drafts. */
  open(sheet: Sheet, draftId?: string): void {
    this.solver.reset();
    this.problem.value = undefined;
    this.draftId.value = draftId;
    this.rewind();
    this.reading.value = UNREAD;
    this.show(sheet, 0);
  }

  edit(change: Partial<Sheet>): void {
    this.solver.reset();
    this.show({ ...this.sheet.value, ...change }, TYPING_PAUSE_MS);
    this.draftId.value ??= `${Date.now()}`;
    this.save();
  }

  solve(): void {
    this.rewind();
    this.solver.solve(this.sheet.value, (plan) => {
      this.show({ ...this.sheet.value, plan }, 0);
      this.save();
    });
  }

  discardDraft(): void {
    const { value: id } = this.draftId;
    if (id !== undefined) removeDraft(id);
    this.drafts.value = this.drafts.value.filter((it) => it.id !== id);
    this.open(EXAMPLES[0]?.sheet as Sheet);
  }

  openLink(link: string): Promise<void> {
    return this.attempt(() => this.open(parseSheetLink(link)));
  }

  openModel(ask: () => Promise<Omit<Sheet, 'plan'> | undefined>): Promise<void> {
    return this.attempt(async () => {
      const model = await ask();
      if (!model)
        throw new InputError('no agent has made a plan yet. Let one play in the Sandbox first.');
      this.open({ ...model, plan: '' });
    });
  }

  openFiles(files: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const texts: Partial<Record<Part, string>> = {};
      for (const file of files) {
        if (file.size > MAX_FILE_BYTES)
          throw new InputError(
            `${quote(file.name)} is larger than ${MAX_FILE_BYTES >> 20} MB, the limit.`,
          );
        const text = normaliseText(decodeText(new Uint8Array(await file.arrayBuffer())));
        const part = partOf(text);
        if (part in texts)
          throw new InputError(`${quote(file.name)} is a second ${part}. Open one at a time.`);
        texts[part] = text;
      }
      if (files.length > 0) this.open({ ...this.sheet.value, plan: '', ...texts });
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

  private save(): void {
    const { value: id } = this.draftId;
    if (id === undefined) return;
    const draft = { id, savedAt: Date.now(), sheet: this.sheet.value };
    this.drafts.value = [draft, ...this.drafts.value.filter((it) => it.id !== id)];
    this.problem.value = saveDraft(draft)
      ? undefined
      : 'This browser would not keep your draft. Save its files before you leave.';
  }

  private async attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.problem.value = sentenceOf(error);
    }
  }
}
