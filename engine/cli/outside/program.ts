import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, quote } from '../../base/errors.ts';
import { isJsonObject, type Json } from '../../base/json.ts';
import { parseJson } from '../../base/parse-json.ts';
import { AgentFailure } from '../../runs/seat.ts';
import { warn } from '../output.ts';
import { endCommand, startCommand } from '../processes.ts';
import { linesOf } from './lines.ts';

/** How long a program may take to leave once its input is closed, to save its work. */
const FAREWELL_MS = 2000;
const MOST_ERROR_TEXT = 400;
/** How long the real answer may take after a line that is none. Then that line counts as the answer. */
const AFTER_STRAY_MS = 2000;
const NO_MORE = Symbol('no more lines');

/** The key by which each kind of answer is known. */
const KEYS = { action: 'verb', report: 'reported' } as const;
type AnswerKind = keyof typeof KEYS;

function isAnswer(line: Json, kind: AnswerKind): boolean {
  return isJsonObject(line) && KEYS[kind] in line;
}

const running = new Set<Program>();

/** Ends every program that this thread has started. */
export function killPrograms(): void {
  for (const program of running) program.kill();
}

/** An outside program that is spoken to in JSON lines. Its standard error is passed on. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncGenerator<string, void>;
  private readonly ended: Promise<string>;
  private errorText = '';
  private owesAnswer = false;
  private hasStrayed = false;
  /** A read that one question gave up on belongs to the next. */
  private nextLine: Promise<Json> | undefined;

  constructor(command: string) {
    this.child = startCommand(command);
    this.lines = linesOf(this.child.stdout);
    this.ended = new Promise((resolve) => {
      this.child.once('error', (error) => resolve(`could not be started: ${error.message}`));
      this.child.once('close', (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${code}`),
      );
    });
    // Writing to a program that has gone fails; the next `ask` says why it went.
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errorText = (this.errorText + text).slice(-MOST_ERROR_TEXT);
      process.stderr.write(text);
    });
    running.add(this);
  }

  /** Waits while the pipe is full, so that a program that never reads runs into its time limit. */
  async tell(message: object): Promise<void> {
    await new Promise((resolve) => this.child.stdin.write(`${JSON.stringify(message)}\n`, resolve));
  }

  /**
   * Gives the next line that answers this kind of question. Any other JSON is passed over, so that
   * a stray or a late line cannot be taken for the answer to a later question.
   */
  async ask(message: object, kind: AnswerKind): Promise<Json> {
    this.owesAnswer = true;
    await this.tell(message);
    let stray: Json | undefined;
    let patience: Promise<typeof NO_MORE> | undefined;
    for (;;) {
      this.nextLine ??= this.read();
      const line = await (patience ? Promise.race([this.nextLine, patience]) : this.nextLine);
      if (line === NO_MORE) return this.nonsense(stray as Json, kind);
      this.nextLine = undefined;
      if (isAnswer(line, kind)) {
        this.owesAnswer = false;
        return line;
      }
      this.notePassedOver(line);
      if (!isAnswer(line, 'action') && !isAnswer(line, 'report')) {
        stray = line;
        patience ??= delay(AFTER_STRAY_MS, NO_MORE, { ref: false });
      }
    }
  }

  /** A late action is passed over at the game's end, but a late verdict could pass for the next game's. */
  private nonsense(line: Json, kind: AnswerKind): Json {
    if (kind === 'action') return line;
    throw new AgentFailure(
      `the agent's answer is not a report: ${quote(JSON.stringify(line))} has no "reported"`,
    );
  }

  private notePassedOver(line: Json): void {
    if (!this.hasStrayed)
      warn(
        `the agent printed ${quote(JSON.stringify(line))}, which answers nothing that was asked; other output belongs on standard error`,
      );
    this.hasStrayed = true;
  }

  private async read(): Promise<Json> {
    const { value: line } = await this.lines.next();
    if (line === undefined) {
      const lastWords = (): string => this.errorText.trim().split('\n').at(-1) ?? '';
      throw new AgentFailure(
        `the agent ${await this.ended} without answering${lastWords() && `: ${lastWords()}`}`,
      );
    }
    try {
      return parseJson(line);
    } catch (error) {
      throw new AgentFailure(
        `the agent printed ${quote(line)}, which is not JSON (${messageOf(error)}); other output belongs on standard error`,
      );
    }
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    if (!this.owesAnswer)
      await Promise.race([this.ended, delay(FAREWELL_MS, undefined, { ref: false })]);
    this.kill();
  }

  kill(): void {
    const { stdin, stdout, stderr } = this.child;
    if (!running.delete(this)) return;
    endCommand(this.child);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
}
