/** Where each kind of document is opened. */
import { InputError } from '../../engine/base/errors.ts';
import { becomePerson } from '../class/person.ts';
import type { Kind, StoredDocument } from '../documents/document.ts';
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
  async trial({ state: { person, link } = {} }) {
    if (typeof person !== 'string' || typeof link !== 'string')
      throw new InputError('this trial goes on where you left it when you open its link again.');
    await becomePerson(person);
    go({ address: link });
  },
};

export async function openDocument(stored: StoredDocument, desk: Desk): Promise<void> {
  await OPENERS[stored.kind as Kind](stored, desk);
}
