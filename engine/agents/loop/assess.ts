import {
  DIAGNOSES,
  INDICATIONS,
  PRESCRIPTIONS,
  type Failure,
  type Indication,
  type Response,
} from './ontologies.ts';

/** Probabilities. Whatever is absent has none. */
export interface Assessment {
  readonly failures: ReadonlyMap<Failure, number>;
  readonly responses: ReadonlyMap<Response, number>;
}

/** The "assess" of the loop. Each node is a noisy OR of the links into it. */
export function assess(noted: Iterable<Indication>): Assessment {
  const raised = new Set(noted);
  for (const indication of raised) raised.add(INDICATIONS[indication] ?? indication);
  const failures = new Map<Failure, number>();
  for (const [sources, failure, weight] of DIAGNOSES) {
    if (sources.every((it) => raised.has(it))) raise(failures, failure, weight);
  }
  const responses = new Map<Response, number>();
  for (const [failure, response, weight] of PRESCRIPTIONS) {
    if (failures.has(failure)) raise(responses, response, weight * (failures.get(failure) ?? 0));
  }
  return { failures, responses };
}

function raise<Node>(nodes: Map<Node, number>, node: Node, weight: number): void {
  nodes.set(node, 1 - (1 - (nodes.get(node) ?? 0)) * (1 - weight));
}
