/** The documents that are found by something other than a list. */

/** The setting that holds the id of the person who is using this browser. */
export const CURRENT_PERSON = 'current-person';

/** A person has one try at a trial, and its link leads back to that try. */
export function trialDocumentId(person: string, trial: string): string {
  return `${person}.${trial}`;
}

export function personOfTrial(documentId: string): string {
  return documentId.slice(0, documentId.indexOf('.'));
}
