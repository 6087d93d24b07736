import { capitalise } from '../../base/text.ts';
import { State } from '../../pddl/state.ts';
import type { Call, Task } from '../../pddl/syntax.ts';
import { writeCall } from '../../pddl/write.ts';
import type { Operator, Scene } from '../bridge.ts';
import type { PlanEntry } from '../journal.ts';
import { placesOf } from '../surprise.ts';
import { operatorIn } from './operators.ts';

/** One scene, with the model that the agent's hypotheses make of it. */
export class Moment<Act = unknown> {
  readonly state: State;

  constructor(
    readonly scene: Scene<Act>,
    readonly task: Task,
  ) {
    this.state = State.initial(task);
  }

  operator(name: string): Operator | undefined {
    return operatorIn(this.task.domain, name);
  }

  entryFor(step: Call): PlanEntry {
    const { words } = this.scene;
    const path = this.scene.pathOf?.(step);
    return {
      call: writeCall(step),
      text: capitalise(words.step(this.plain(step))),
      places: placesOf(step, words),
      ...(path && { path }),
    };
  }

  /** A step as the bridge knows it, which has no variants. */
  plain({ name, args }: Call): Call {
    return { name: this.operator(name)?.base ?? name, args };
  }
}
