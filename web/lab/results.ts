/** The Lab's results as a document: one result on each line, as `curveball eval` writes them. */
import { counted, listInWords } from '../../engine/base/text.ts';
import type { TrialResult } from '../../engine/trials/result.ts';
import type { Contents } from '../documents/document.ts';
import { VIEWS } from '../worlds/catalog.ts';

/** Gathers results as they come. Each is written out only once, however often the whole is saved. */
export class ResultLines {
  private readonly lines: string[] = [];
  private readonly worlds = new Set<string>();
  private readonly agents = new Set<string>();

  add(result: TrialResult): void {
    this.lines.push(`${JSON.stringify(result)}\n`);
    this.worlds.add(VIEWS[result.settings.world]?.title ?? result.settings.world);
    this.agents.add(result.agent.id);
  }

  /** `planned` is the number of trials that were to be played. */
  contents(planned = this.lines.length): Contents {
    const { lines, worlds, agents } = this;
    return {
      kind: 'results',
      title: `${listInWords([...worlds])}: ${counted(lines.length, 'trial')} of ${listInWords([...agents])}`,
      text: lines.join(''),
      state: { planned },
    };
  }
}
