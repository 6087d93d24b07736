import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, quote } from '../../base/errors.ts';
import { parseJson, type Json } from '../../base/json.ts';
import { AgentFailure } from '../../runs/seat.ts';
import { endCommand, startCommand } from '../processes.ts';
import { linesOf } from './lines.ts';

/** How long a program may take to leave once its input is closed, to save its work. */
const FAREWELL_MS = 2000;
const MOST_ERROR_TEXT = 400;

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

  async ask(message: object): Promise<Json> {
    this.owesAnswer = true;
    await this.tell(message);
    const { value: line } = await this.lines.next();
    if (line === undefined) {
      const lastWords = (): string => this.errorText.trim().split('\n').at(-1) ?? '';
      throw new AgentFailure(
        `the agent ${await this.ended} without answering${lastWords() && `: ${lastWords()}`}`,
      );
    }
    try {
      const answer = parseJson(line);
      this.owesAnswer = false;
      return answer;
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
