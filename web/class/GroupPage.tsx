import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { csvFile } from '../../engine/reports/csv.ts';
import { Table } from '../../engine/reports/Table.tsx';
import { deleteDocument } from '../documents/deletion.ts';
import { optionOf } from '../documents/document.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { GROUP, noteDocument, pageUrl, wordOf } from '../shell/addresses.ts';
import { FileButton } from '../shell/FileButton.tsx';
import { acceptDrops, download } from '../shell/files.ts';
import { Icon } from '../shell/Icon.tsx';
import { LinkDialog } from '../shell/LinkDialog.tsx';
import { Notice } from '../shell/Notice.tsx';
import { Picker } from '../shell/Picker.tsx';
import { QrCode } from '../shell/QrCode.tsx';
import type { ViewProps } from '../shell/view.ts';
import { GameStrip, StripLegend } from './GameStrip.tsx';
import { tableOf, type GroupRow, type GroupTable } from './group-table.ts';
import { Group } from './group.ts';
import { ANSWERS, TRIAL, type BlindTrial } from './papers.ts';
import { TrialForm } from './TrialForm.tsx';
import './class.css';

let shared: Group | undefined;

export function GroupPage({
  address,
  document,
}: Pick<ViewProps, 'address' | 'document'>): JSX.Element {
  const group = (shared ??= new Group());
  const [link, setLink] = useState<string | undefined>(undefined);
  const [pasted, setPasted] = useState('');
  useEffect(() => acceptDrops((files) => void group.addFiles(files)), [group]);
  const [shown, tables = []] = [group.shown.value, useDocuments('class')];
  useEffect(() => {
    if (wordOf(address) === ANSWERS.key)
      void group.addLinks(address).then(() => noteDocument(GROUP, group.wanted.peek()));
    else if (document) group.wanted.value = document;
  }, [group, address, document]);
  useEffect(() => {
    if (address === GROUP && shown?.stored.id === group.wanted.peek())
      noteDocument(GROUP, shown?.stored.id);
  }, [group, address, shown]);
  const table = tableOf(shown?.members ?? [], group.agents.value);
  const handedOut = shown?.table.trial;
  const showLink = (trial: BlindTrial): void => setLink(TRIAL.link(trial, pageUrl()));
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
            onTrial={(it) => void group.begin(it).then(() => showLink(it))}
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
        <div class="row class-head">
          <h2>3. The group</h2>
          {shown && (
            <Picker
              label="Table"
              value={shown.stored.id}
              options={tables.map(optionOf)}
              onPick={(id) => (group.wanted.value = id)}
            />
          )}
        </div>
        {table.rows.length === 0 ? (
          <p class="muted">
            Nobody yet. Trials and lesson answers appear here, beside the agent's figures on the
            same games.
          </p>
        ) : (
          <Roll {...table} onRemove={({ key, trial }) => void group.removeRow(key, trial)} />
        )}
        {table.rows.some(({ games }) => games) && <StripLegend />}
        {shown && (
          <div class="row">
            {handedOut && (
              <button onClick={() => showLink(handedOut)}>Show the trial's link</button>
            )}
            <button disabled={table.rows.length === 0} onClick={() => exportCsv(table)}>
              Export CSV
            </button>
            <button onClick={() => void group.begin()}>New table</button>
            <button
              onClick={() =>
                void deleteDocument(shown.stored.id, () => (group.wanted.value = shown.stored.id))
              }
            >
              Delete the table
            </button>
          </div>
        )}
      </section>
      {link && (
        <LinkDialog
          title="The trial is ready"
          link={link}
          onClose={() => setLink(undefined)}
          more={<QrCode text={link} />}
        >
          Send it, or show the code to the class. It is kept with its table.
        </LinkDialog>
      )}
    </div>
  );
}

function exportCsv({ headings, rows }: GroupTable): void {
  const cells = [['Name', ...headings], ...rows.map((row) => [row.name, ...row.cells])];
  download('group.csv', 'text/csv', csvFile(cells));
}

function Roll({
  headings,
  rows,
  onRemove,
}: GroupTable & { onRemove: (person: NonNullable<GroupRow['person']>) => void }): JSX.Element {
  const hasGames = rows.some(({ games }) => games);
  const remove = <span class="visually-hidden">Remove</span>;
  return (
    <Table
      name="Table of the group"
      look="figures"
      headings={['Name', ...(hasGames ? ['Games'] : []), ...headings, remove]}
    >
      <tbody>
        {rows.map(({ name, person, games, cells }, row) => (
          <tr
            key={person ? `${person.key} ${person.trial}` : row}
            class={person ? '' : 'yardstick'}
          >
            <th scope="row">{name}</th>
            {hasGames && <td>{games && <GameStrip games={games} />}</td>}
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
            <td class="remove">
              {person && (
                <button
                  class="quiet small"
                  aria-label={`Remove the row of ${name}`}
                  title="Remove this row"
                  onClick={() => onRemove(person)}
                >
                  <Icon name="close" />
                </button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
