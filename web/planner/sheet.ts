/** The three texts on the workbench, and their link. */
import * as v from 'valibot';
import { within } from '../../engine/base/errors.ts';
import { parseJson } from '../../engine/base/parse-json.ts';
import { packLink, unpackLink, type LinkFormat } from '../../engine/base/links.ts';
import { conform } from '../../engine/base/schema.ts';
import { Format } from '../documents/format.ts';

export const PARTS = ['domain', 'problem', 'plan'] as const;
export type Part = (typeof PARTS)[number];
export type Sheet = Readonly<Record<Part, string>>;

const entries = { domain: v.string(), problem: v.string(), plan: v.string() };
export const sheetSchema = v.strictObject(entries);

/** As a document or a file. A link holds the bare texts. */
export const TASK = new Format('task', entries);

const FORMAT: LinkFormat = { key: 'task', version: 1 };

export function makeSheetLink(sheet: Sheet, page: string): string {
  return packLink(FORMAT, JSON.stringify(sheet), page);
}

export function parseSheetLink(link: string): Sheet {
  const text = unpackLink(FORMAT, link);
  return within('the task in this link', () => conform(sheetSchema, parseJson(text)));
}

/** By what a file says of itself, since names vary. */
export function partOf(text: string): Part {
  const kind = /\(\s*define\s*\(\s*(domain|problem)\b/i.exec(text.replace(/;.*/g, ''))?.[1];
  return (kind?.toLowerCase() ?? 'plan') as Part;
}

export function titleOf({ domain, problem }: Omit<Sheet, 'plan'>): string {
  const nameIn = (text: string): string | undefined =>
    /\(\s*define\s*\(\s*\w+\s+([^\s()]{1,40})/i.exec(text)?.[1];
  return [nameIn(domain), nameIn(problem)].filter(Boolean).join(': ') || 'Untitled';
}
