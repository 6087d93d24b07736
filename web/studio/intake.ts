/** Links and files that come to the Studio. */
import { InputError, quote, within } from '../../engine/base/errors.ts';
import { parseNovelty, type Novelty } from '../../engine/rules/novelty.ts';
import { textOf } from '../shell/files.ts';
import { PROJECT, type Sources } from './project.ts';
import type { Workshop } from './workshop.ts';

export function receiveProject(workshop: Workshop, text: string): Promise<void> {
  const project = PROJECT.parse(text);
  return workshop.receive(
    project,
    project.cards.flatMap(({ pile, novelty }) => (pile === 'discarded' ? [] : novelty)),
  );
}

/** It joins the work on its own world. */
export function receiveNovelty(workshop: Workshop, novelty: Novelty): Promise<void> {
  const { project } = workshop.now;
  const [world, { preset }] = [novelty.world.toLowerCase(), novelty];
  const isHere = project.world === world && (preset ?? project.preset) === project.preset;
  return workshop.receive(isHere ? project : { world, preset }, [novelty]);
}

/** Novelties and projects are taken in. The texts of a domain and a problem are given back. */
export async function openFiles(
  workshop: Workshop,
  files: readonly File[],
): Promise<Partial<Sources>> {
  const draft: Record<string, string> = {};
  for (const file of files) {
    const text = await textOf(file);
    const part = /\(\s*define\s*\(\s*(domain|problem)/i.exec(text.replace(/;.*/g, ''))?.[1];
    const read = <Result>(parse: (text: string) => Result): Result =>
      within(`the file ${quote(file.name)}`, () => parse(text));
    if (part && !text.trimStart().startsWith('{')) draft[part.toLowerCase()] = text;
    else if (text.includes('curveball-studio')) await read((it) => receiveProject(workshop, it));
    else {
      await receiveNovelty(workshop, read(parseNovelty)).catch((error: unknown) => {
        throw new InputError(`the file ${quote(file.name)}: ${(error as Error).message}`);
      });
    }
  }
  return draft;
}
