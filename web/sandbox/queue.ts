import { isCalledOff } from '../worker/connection.ts';

/** Does one thing after another. Work that fails gives undefined. */
export class Queue {
  /** How many things are waiting or under way. */
  length = 0;
  private last: Promise<unknown> = Promise.resolve();
  private era = 0;

  constructor(
    private readonly onFailure: (error: unknown) => void,
    private readonly onDone: () => void,
  ) {}

  add<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const { era } = this;
    this.length++;
    return (this.last = this.last
      .then(() => (era === this.era ? work() : undefined))
      .catch(
        (error: unknown) => void (era === this.era && !isCalledOff(error) && this.onFailure(error)),
      )
      .finally(() => {
        this.length--;
        this.onDone();
      }));
  }

  /** Drops what is waiting, and keeps quiet about any failure of what is under way. */
  clear(): void {
    this.era++;
  }
}
