import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wholeNumber } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { titlesIn, type History } from '../history/history.ts';
import { recordingOf } from '../history/recordings.ts';
import { pageUrl } from '../shell/addresses.ts';
import { ALL_CONTROLS, CONTROLS, EMBED_CONTROLS, embedCode } from '../shell/embedding.ts';
import { download } from '../shell/files.ts';
import { LinkDialog, LinkField } from '../shell/LinkDialog.tsx';
import { clipType, film, pictureOf } from '../stage/camcorder.ts';
import type { Controller, WithController } from './controller.ts';
import { writeSetUp } from './set-up-link.ts';

export interface Shared {
  readonly history: History;
  readonly moment: Moment;
  readonly link: string;
}

/** Chat and mail programs begin to cut links off at about this length. */
const SAFE_LENGTH = 4000;

type ShareDialogProps = WithController &
  Shared & { share: (change: (history: History) => History) => void; onClose: () => void };

export function ShareDialog({
  controller,
  history,
  moment,
  link,
  share,
  onClose,
}: ShareDialogProps): JSX.Element {
  const [controls, setControls] = useState(EMBED_CONTROLS);
  const titles = titlesIn(history);
  const isHidden = history.faceDown.length > 0;
  const setUp = isHidden
    ? undefined
    : writeSetUp(history.setting, controller.companion.value?.agent);
  const isLong = link.length > SAFE_LENGTH;
  const type = clipType();
  const save = (): void =>
    download(
      'curveball-run.json',
      'application/json',
      JSON.stringify(recordingOf(history, moment)),
    );
  return (
    <LinkDialog
      title="Share this moment"
      link={link}
      onClose={onClose}
      actions={
        <>
          <button class={isLong ? 'primary' : ''} onClick={save}>
            Save as a file
          </button>
          <button onClick={() => void savePicture(controller)}>Picture</button>
          {type && (
            <button
              disabled={moment.step === 0}
              title="Plays this game again up to here, and films it"
              onClick={() => (onClose(), void saveClip(controller, type))}
            >
              Clip
            </button>
          )}
        </>
      }
      more={
        <>
          {titles.length > 0 && (
            <label class="check">
              <input
                type="checkbox"
                checked={isHidden}
                onChange={() => share((it) => ({ ...it, faceDown: isHidden ? [] : titles }))}
              />
              Keep the cards face down, until whoever opens it asks
            </label>
          )}
          {setUp && (
            <details>
              <summary>Only the set-up, as a short link</summary>
              <LinkField label="Set-up" text={pageUrl() + setUp} />
            </details>
          )}
          <details>
            <summary>Embed in a page of your own</summary>
            <div class="row" role="group" aria-label="Controls to show">
              {ALL_CONTROLS.map((it) => (
                <label key={it} class="check">
                  <input
                    type="checkbox"
                    checked={controls.includes(it)}
                    onChange={() =>
                      setControls(
                        ALL_CONTROLS.filter((other) => controls.includes(other) !== (other === it)),
                      )
                    }
                  />
                  {CONTROLS[it]}
                </label>
              ))}
            </div>
            <LinkField label="Embed code" text={embedCode(link, controls)} />
          </details>
        </>
      }
    >
      It holds the whole run, branches and all, and replays exactly.
      {isLong &&
        ` At ${wholeNumber(link.length)} characters, a chat program may cut it off: a file is safer.`}
    </LinkDialog>
  );
}

async function savePicture({ presenter: { stage } }: Controller): Promise<void> {
  const picture = stage && (await pictureOf(stage.theatre));
  if (picture) download('curveball.png', picture.type, picture);
}

async function saveClip(controller: Controller, type: string): Promise<void> {
  const { presenter, notice } = controller;
  let stop: (() => Promise<Blob>) | undefined;
  notice.value = { tone: 'info', text: 'Filming this game up to the moment…' };
  await controller.playAgain(() => (stop = presenter.stage && film(presenter.stage.theatre, type)));
  notice.value = undefined;
  if (stop) download(`curveball.${type.replace('video/', '')}`, type, await stop());
}
