import * as v from 'valibot';
import { InputError, quote } from './errors.ts';
import { suggest } from './suggest.ts';

type Issue = v.BaseIssue<unknown>;

/** The parts of Valibot's schemas that lead to nested ones. */
interface Nesting {
  entries?: Record<string, Nesting>;
  wrapped?: Nesting;
  value?: Nesting;
  item?: Nesting;
  options?: unknown[];
}

/** Checks `input` and fills in defaults, or throws an input error naming the key and the cause. */
export function conform<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  // A mistyped key also leaves the right one missing; the typo is the more useful news.
  const faults = result.issues.map((issue) => deepest(issue, []));
  const { issue, path } =
    faults.find((fault) => isUnknownKey(fault.issue)) ?? deepest(result.issues[0], []);
  const cause = explain(issue, path, schema as Nesting);
  throw new InputError(path.length > 0 ? `${path.join('.')}: ${cause}` : cause);
}

export function wholeIn(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

interface Fault {
  issue: Issue;
  path: string[];
}

/** Of a union's failed options, the one that got furthest is what the author meant. */
function deepest(issue: Issue, above: string[]): Fault {
  const path = [...above, ...(issue.path ?? []).map((step) => String(step.key))];
  let best: Fault = { issue, path };
  for (const option of issue.issues ?? []) {
    const fault = deepest(option, path);
    if (fault.path.length > best.path.length) best = fault;
  }
  return best;
}

function isUnknownKey(issue: Issue): boolean {
  return issue.type === 'strict_object' && issue.expected === 'never';
}

function explain(issue: Issue, path: string[], root: Nesting): string {
  if (isUnknownKey(issue)) {
    return `unknown key.${suggest(path.at(-1) ?? '', keysAt(root, path.slice(0, -1)))}`;
  }
  if (issue.input === undefined) return 'this key is required';
  const found = describeValue(issue.input);
  switch (issue.type) {
    case 'min_value':
      return `must be at least ${String(issue.requirement)}, not ${found}`;
    case 'max_value':
      return `must be at most ${String(issue.requirement)}, not ${found}`;
    case 'max_length':
    case 'max_entries':
      return `is longer than the limit of ${String(issue.requirement)}`;
    case 'integer':
      return `must be a whole number, not ${found}`;
    case 'picklist':
      return typeof issue.input === 'string'
        ? `${found} is not allowed.${suggest(issue.input, (issue.expected ?? '').match(/[\w-]+/g) ?? [])}`
        : `expected one of ${issue.expected ?? ''}, found ${found}`;
    default:
      return issue.kind === 'schema'
        ? `expected ${(issue.expected ?? '').toLowerCase()}, found ${found}`
        : issue.message;
  }
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function keysAt(schema: Nesting | undefined, path: string[]): string[] {
  if (!schema) return [];
  if (schema.wrapped) return keysAt(schema.wrapped, path);
  if (schema.options) return schema.options.flatMap((option) => keysAt(option as Nesting, path));
  const [key, ...rest] = path;
  if (key === undefined) return Object.keys(schema.entries ?? {});
  return keysAt(schema.entries?.[key] ?? schema.value ?? schema.item, rest);
}

/** Refuses a file of a later format version with advice, before its keys can confuse the schema. */
export function requireVersion(input: unknown, latest: number, what: string): void {
  const version = (input as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > latest) {
    throw new InputError(
      `this ${what} has format version ${version}, but this copy of Curveball reads up to ${latest}. Update Curveball to open it.`,
    );
  }
}
