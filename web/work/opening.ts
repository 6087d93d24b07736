/** Where each kind of document is opened. */
import { attemptOf } from '../challenge/attempt.ts';
import { TRIAL } from '../class/papers.ts';
import { becomePerson, reinstatePerson } from '../class/person.ts';
import type { Kind, StoredDocument } from '../documents/document.ts';
import { personOfTrial } from '../documents/ids.ts';
import type { Desk } from '../sandbox/desk.ts';
import { go, GROUP, LAB, LEARN, PLANNER, SANDBOX, STUDIO } from '../shell/addresses.ts';

type Opener = (stored: StoredDocument, desk: Desk) => void | Promise<void>;

const at =
  (address: string): Opener =>
  ({ id }) =>
    go({ address, document: id });

const inEditorOf =
  (world: string): Opener =>
  (stored, desk) => {
    desk.editing.value = { world, stored };
    go({ address: SANDBOX });
  };

const OPENERS: Readonly<Record<Kind, Opener>> = {
  run: at(SANDBOX),
  level: inEditorOf('birds'),
  mission: inEditorOf('rover'),
  novelty: at(STUDIO),
  studio: at(STUDIO),
  domain: at(STUDIO),
  task: at(PLANNER),
  results: at(LAB),
  lesson: ({ id }) => go({ address: `${LEARN}/write/${id}` }),
  class: at(GROUP),
  person: ({ id }) => becomePerson(id).then(() => go({ address: LEARN })),
  async trial(stored) {
    const [{ trial }, person] = [attemptOf(stored), personOfTrial(stored.id)];
    await reinstatePerson(person);
    go({ address: TRIAL.link(trial, '') });
  },
};

export async function openDocument(stored: StoredDocument, desk: Desk): Promise<void> {
  await OPENERS[stored.kind as Kind](stored, desk);
}
