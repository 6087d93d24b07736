/** A state as one sheet of facts for each object, beside one for the goal and one for the world. */
import { spoken } from '../../../engine/base/text.ts';
import { numberInWords } from '../../../engine/pddl/write.ts';
import { parseKey } from '../../../engine/tsal/facts.ts';
import { parseTest } from '../../../engine/tsal/formula-reader.ts';
import { writeFormula, type Formula, type Test } from '../../../engine/tsal/formulas.ts';
import type { DomainPicture } from '../../../sims/domain/observation.ts';

export interface Sheet {
  readonly title: string;
  /** An object's types. The goal and the world have none. */
  readonly type?: string;
  /** An object's position in the observation. */
  readonly place?: number;
  readonly lines: readonly string[];
}

const MOST = { objects: 60, lines: 12, characters: 34 };

export function sheetsOf({ objects, facts, goal, met }: DomainPicture): Sheet[] {
  const about = new Map<string, string[]>();
  for (const [key, entry] of Object.entries(facts)) {
    const { name, args } = parseKey(key);
    const owner = typeof args[0] === 'string' && Object.hasOwn(objects, args[0]) ? args[0] : '';
    const said = [spoken(name), args.slice(owner ? 1 : 0).join(', ')].join(' ').trim();
    const line =
      entry === true
        ? said
        : `${said}: ${typeof entry === 'number' ? numberInWords(entry) : entry}`;
    if (!about.get(owner)?.push(line)) about.set(owner, [line]);
  }
  const all = Object.entries(objects).map(([title, type], place) => ({
    title,
    type,
    place,
    lines: about.get(title) ?? [],
  }));
  const more = all.length - MOST.objects;
  return [
    {
      title: 'Goal',
      lines: goal.map((it, index) => `${met[index] ? '✓' : '○'} ${inShort(parseTest(it))}`),
    },
    ...(about.has('') ? [{ title: 'World', lines: about.get('') ?? [] }] : []),
    ...all.slice(0, MOST.objects),
    ...(more > 0 ? [{ title: `${more} more objects`, lines: [] }] : []),
  ].map((it) => ({ ...it, lines: shortened(it.lines) }));
}

function inShort(test: Test): string {
  const bare = (it: Formula): string => writeFormula(it).replace(/^\((.*)\)$/, '$1');
  return test.kind === 'compare'
    ? `${bare(test.left)} ${test.operator} ${bare(test.right)}`
    : bare(test);
}

function shortened(lines: readonly string[]): string[] {
  const kept =
    lines.length > MOST.lines
      ? [...lines.slice(0, MOST.lines - 1), `and ${lines.length - MOST.lines + 1} more`]
      : lines;
  return kept.map((it) =>
    it.length > MOST.characters ? `${it.slice(0, MOST.characters - 1)}…` : it,
  );
}
