import type { JSX } from 'preact';
import { capitalise } from '../../../engine/base/text.ts';
import { NOVELTY_LEVELS, type NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { Table } from '../../../engine/reports/Table.tsx';
import type { Connection } from '../../worker/connection.ts';
import type { Card } from '../../worker/messages.ts';
import { VIEWS } from '../../worlds/catalog.ts';
import { useResult } from './use-result.ts';

/** What each of our ten levels means, and where the hierarchy of eight files it. */
const LEVELS: Readonly<Record<NoveltyLevel, readonly [meaning: string, ofEight: string]>> = {
  objects: ['A new kind of thing', 'Objects'],
  attributes: ['A known thing has a new property', 'Objects'],
  representations: ['The same things are sensed differently', 'Objects'],
  agents: ['Something new acts on its own', 'Agents'],
  actions: ['What someone can do has changed', 'Actions'],
  relations: ['Things stand in a new relation', 'Relations'],
  interactions: ['Things affect each other in a new way', 'Interactions'],
  environments: ['A change that holds everywhere', 'Environments'],
  goals: ['Someone is after something else', 'Goals'],
  events: ['Something new happens by itself', 'Events'],
};

export function Levels({ connection }: { connection: Connection }): JSX.Element {
  const { result: cards = [] } = useResult<Card[]>(async (show) => {
    const settings = await Promise.all(
      Object.keys(VIEWS).map((world) => connection.ask((host) => host.setUp({ world }))),
    );
    show(
      settings.flatMap(({ deck }) =>
        NOVELTY_LEVELS.flatMap(
          (level) => deck.find(({ novelty }) => novelty.level === level) ?? [],
        ),
      ),
    );
  });
  return (
    <section class="panel" aria-label="The levels">
      <Table
        name="Table of the levels"
        look="figures"
        headings={['Of ten', 'Means', 'Of eight', 'Try one']}
      >
        <tbody>
          {NOVELTY_LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{capitalise(level)}</th>
              {LEVELS[level].map((it) => (
                <td key={it}>{it}</td>
              ))}
              <td>
                {cards
                  .filter(({ novelty }) => novelty.level === level)
                  .slice(0, 2)
                  .map(({ id, novelty }) => (
                    <a key={novelty} class="example" href={`#world=${novelty.world}&novelty=${id}`}>
                      {novelty.title}
                    </a>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}
