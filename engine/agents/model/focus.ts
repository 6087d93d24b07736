/** Makes a task small enough to plan on at every surprise, however many things the world has. */
import { and, atom, exists, not, signature, typed } from '../../pddl/build.ts';
import {
  ROOT_TYPE,
  TOTAL_COST,
  type Call,
  type Domain,
  type Task,
  type Typed,
} from '../../pddl/syntax.ts';
import { consumedBy, declaring, requiring } from './operators.ts';

const AHEAD = 'ahead-of';

/**
 * Objects of one type with the same unary facts are alike. Keeps the `breadth` cheapest of those
 * alike, the `pinned` ones, and whatever a kept one is related to. Those alike and unrelated can
 * only be used up in order, which spares the search their permutations. `isWhole`: nothing that an
 * operator could act on was left out.
 */
export function focus(
  { domain, problem }: Task,
  breadth: number,
  pinned: readonly string[] = [],
): { task: Task; isWhole: boolean } {
  const traits = new Map<string, string>();
  const relations = new Map<string, string[]>();
  for (const {
    name,
    args: [first = '', ...others],
  } of problem.facts) {
    if (others.length === 0) traits.set(first, `${traits.get(first) ?? ''} ${name}`);
    else relations.set(first, [...(relations.get(first) ?? []), ...others]);
  }
  const related = new Set([...pinned, ...relations.keys(), ...[...relations.values()].flat()]);
  const costly = costFunctions(domain);
  const costs = new Map<string, number>();
  for (const {
    name,
    args: [first = ''],
    value,
  } of problem.values) {
    if (costly.has(name)) costs.set(first, (costs.get(first) ?? 0) + value);
    else traits.set(first, `${traits.get(first) ?? ''} ${name}=${value}`);
  }
  const byCost = problem.objects.toSorted(
    (a, b) => (costs.get(a.name) ?? 0) - (costs.get(b.name) ?? 0),
  );

  const classes = new Map<string, Typed[]>();
  for (const object of byCost) {
    const key = object.types.join() + (traits.get(object.name) ?? '');
    if (!classes.get(key)?.push(object)) classes.set(key, [object]);
  }
  const kept = new Set(pinned);
  const order: Call[] = [];
  for (const alike of classes.values()) {
    const names = alike.slice(0, breadth).map(({ name }) => name);
    for (const name of names) kept.add(name);
    const line = names.filter((name) => !related.has(name));
    for (let i = 1; i < line.length; i++)
      order.push({ name: AHEAD, args: line.slice(i - 1, i + 1) });
  }
  for (const name of kept) for (const other of relations.get(name) ?? []) kept.add(other);

  const actedOn = new Set(
    domain.actions.flatMap(({ parameters }) => parameters.flatMap(({ types }) => types)),
  );
  const isKept = ({ args: [first = ''] }: Call): boolean => !left.has(first);
  const left = new Map(byCost.filter(({ name }) => !kept.has(name)).map((it) => [it.name, it]));
  return {
    task: {
      domain: inOrder(domain),
      problem: {
        ...problem,
        objects: byCost.filter(({ name }) => kept.has(name)),
        facts: [...problem.facts.filter(isKept), ...order],
        values: problem.values.filter(isKept),
      },
    },
    isWhole: ![...left.values()].some(({ types }) => types.some((type) => actedOn.has(type))),
  };
}

function costFunctions({ actions }: Domain): Set<string> {
  const names = new Set<string>();
  for (const { effects } of actions) {
    for (const it of effects) {
      const isCost = it.kind === 'update' && it.target.name === TOTAL_COST;
      if (isCost && it.amount.kind === 'fluent') names.add(it.amount.name);
    }
  }
  return names;
}

const ordered = new WeakMap<Domain, Domain>();

function inOrder(domain: Domain): Domain {
  const result = ordered.get(domain) ?? {
    ...declaring(domain, signature(AHEAD, typed('?a', ROOT_TYPE), typed('?b', ROOT_TYPE))),
    actions: domain.actions.map((operator) => {
      const [token, [it]] = [consumedBy(operator), operator.parameters];
      if (!token || !it) return operator;
      const waiting = and(atom(AHEAD, '?ahead', it.name), atom(token.name, '?ahead'));
      return requiring(operator, not(exists({ ...it, name: '?ahead' }, waiting)));
    }),
  };
  ordered.set(domain, result);
  return result;
}
