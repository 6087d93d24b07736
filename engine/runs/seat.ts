import type { Agent, AgentContext, AgentDefinition } from '../agents/agent.ts';
import { messageOf } from '../base/errors.ts';
import type { Json } from '../base/json.ts';

/** An agent crashed, passed its time limit or answered nonsense. It loses the game. */
export class AgentFailure extends Error {
  override readonly name = 'AgentFailure';
}

/** Holds the agent of a trial. One that fails is replaced, with what it knew after its last game. */
export class Seat {
  memory: Json | undefined;
  private agent: Agent | undefined;

  /** `timeLimit` is in seconds, for each call. */
  constructor(
    private readonly definition: AgentDefinition,
    private readonly context: AgentContext,
    private readonly timeLimit?: number,
  ) {
    this.memory = context.memory;
  }

  /** Calls the agent. Whatever goes wrong in it is thrown as an `AgentFailure`. */
  async ask<T>(call: (agent: Agent) => T | Promise<T>): Promise<T> {
    try {
      const { memory } = this;
      this.agent ??= this.definition.create(
        memory === undefined ? this.context : { ...this.context, memory },
      );
      return await this.inTime(call(this.agent));
    } catch (error) {
      await this.close();
      // Being cancelled is no fault of the agent's.
      await this.context.pace?.();
      throw error instanceof AgentFailure
        ? error
        : new AgentFailure(`the agent crashed: ${messageOf(error)}`);
    }
  }

  async remember(): Promise<void> {
    this.memory = await this.ask((agent) => agent.memory?.());
  }

  async close(): Promise<void> {
    const { agent } = this;
    this.agent = undefined;
    try {
      await agent?.close?.();
    } catch {
      // Its games are over or lost already, so there is nothing left for this to spoil.
    }
  }

  private inTime<T>(answer: T | Promise<T>): T | Promise<T> {
    const { timeLimit } = this;
    if (timeLimit === undefined || !(answer instanceof Promise)) return answer;
    let timer: ReturnType<typeof setTimeout>;
    const late = new Promise<never>((_resolve, reject) => {
      const failure = (): void =>
        reject(
          new AgentFailure(
            `the agent gave no answer within ${timeLimit} s (a program must flush each line that it prints)`,
          ),
        );
      timer = setTimeout(failure, timeLimit * 1000);
    });
    return Promise.race([answer, late]).finally(() => clearTimeout(timer));
  }
}
