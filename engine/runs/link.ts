/** A recording in a URL. */
import { within } from '../base/errors.ts';
import { packLink, unpackLink, type LinkFormat } from '../base/links.ts';
import { parseRecording, type Recording } from './recording.ts';

const FORMAT: LinkFormat = { key: 'run', version: 1 };

/** Where `curveball serve` listens by default. Any copy of the page reads the fragment. */
export const DEFAULT_PAGE = 'http://127.0.0.1:4173/';

export function makeLink(recording: Recording, page = DEFAULT_PAGE): string {
  return packLink(FORMAT, JSON.stringify(recording), page);
}

/** Whether `text` is meant as a link to a run, intact or not. */
export function isLink(text: string): boolean {
  return /(^|#|%23)run(=|%3d)/i.test(text.trim());
}

export function parseLink(link: string): Recording {
  const text = unpackLink(FORMAT, link);
  return within('the run in this link', () => parseRecording(text));
}
