import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { csvFile } from '../../engine/reports/csv.ts';
import { Table } from '../../engine/reports/Table.tsx';
import { go, GROUP, pageUrl, wordOf } from '../shell/addresses.ts';
import { FileButton } from '../shell/FileButton.tsx';
import { acceptDrops, download } from '../shell/files.ts';
import { LinkDialog } from '../shell/LinkDialog.tsx';
import { Notice } from '../shell/Notice.tsx';
import { QrCode } from '../shell/QrCode.tsx';
import { GameStrip, StripLegend } from './GameStrip.tsx';
import { tableOf, type GroupTable } from './group-table.ts';
import { Group } from './group.ts';
import { TRIAL } from './papers.ts';
import { TrialForm } from './TrialForm.tsx';
import './class.css';

let shared: Group | undefined;

export function GroupPage({ address }: { address: string }): JSX.Element {
  const group = (shared ??= new Group());
  const [link, setLink] = useState<string | undefined>(undefined);
  const [pasted, setPasted] = useState('');
  useEffect(() => acceptDrops((files) => void group.addFiles(files)), [group]);
  useEffect(() => {
    if (wordOf(address) === 'answers')
      void group.addLinks(address).then(() => go({ address: GROUP }, 'replace'));
  }, [group, address]);
  const table = tableOf(group.members.value, group.agents.value);
  return (
    <div class="reading wide">
      {group.news.value && (
        <Notice onDismiss={() => (group.news.value = '')}>{group.news.value}</Notice>
      )}
      {group.problems.value.map((problem) => (
        <Notice key={problem} isProblem>
          {problem}
        </Notice>
      ))}
      <div class="columns">
        <section class="panel" aria-label="Prepare a blind trial">
          <h2>1. Prepare a blind trial</h2>
          <p class="muted">
            Everyone who opens the link plays the same games, and is not told what changes, or when.
          </p>
          <TrialForm
            connection={group.connection}
            isTeacher
            action="Make the link"
            onTrial={(it) => setLink(TRIAL.link(it, pageUrl()))}
          />
        </section>
        <section class="panel" aria-label="Collect the answers">
          <h2>2. Collect the answers</h2>
          <label class="stacked">
            Paste the links that come back, with any text round them
            <textarea
              rows={4}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            <button
              class="primary"
              disabled={pasted.trim() === ''}
              onClick={() => void group.addLinks(pasted).then((isRead) => isRead && setPasted(''))}
            >
              Add the links
            </button>
            <FileButton multiple onFiles={(files) => void group.addFiles(files)}>
              Add files
            </FileButton>
            <span class="muted">or drop them here.</span>
          </div>
        </section>
      </div>
      <section class="panel" aria-label="The group">
        <h2>3. The group</h2>
        {table.rows.length === 0 ? (
          <p class="muted">
            Nobody yet. Trials and lesson answers appear here, beside the agent's figures on the
            same games.
          </p>
        ) : (
          <>
            <Roll {...table} />
            {table.rows.some(({ games }) => games) && <StripLegend />}
            <div class="row">
              <button
                onClick={() =>
                  download(
                    'group.csv',
                    'text/csv',
                    csvFile([
                      ['Name', ...table.headings],
                      ...table.rows.map(({ name, cells }) => [name, ...cells]),
                    ]),
                  )
                }
              >
                Export CSV
              </button>
              <button
                onClick={() =>
                  confirm("Remove everyone's answers from this browser?") && void group.clear()
                }
              >
                Clear the table
              </button>
            </div>
          </>
        )}
      </section>
      {link && (
        <LinkDialog
          title="The trial is ready"
          link={link}
          onClose={() => setLink(undefined)}
          more={<QrCode text={link} />}
        >
          Send it, or show the code to the class.
        </LinkDialog>
      )}
    </div>
  );
}

function Roll({ headings, rows }: GroupTable): JSX.Element {
  const hasGames = rows.some(({ games }) => games);
  return (
    <Table
      name="Table of the group"
      look="figures"
      headings={['Name', ...(hasGames ? ['Games'] : []), ...headings]}
    >
      <tbody>
        {rows.map(({ name, isPerson, games, cells }, row) => (
          <tr key={row} class={isPerson ? '' : 'yardstick'}>
            <th scope="row">{name}</th>
            {hasGames && <td>{games && <GameStrip games={games} />}</td>}
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
