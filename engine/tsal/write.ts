/** A model as TSAL files. Reading them gives the same model, but for an event's `chance`, which TSAL can only say of its effects. */
import { ROOT_TYPE } from '../pddl/syntax.ts';
import { section } from '../pddl/write.ts';
import { NUMBER_TYPE, SELF, type Model, type RuleText } from './model.ts';
import { OTHERS } from './read-problem.ts';
import type { Sources } from './read.ts';

type Texts = Readonly<Record<string, string>>;

export function writeModel(model: Model): Required<Sources> {
  return { domain: writeDomain(model), problem: writeProblem(model) };
}

const each = <Value>(
  entries: Readonly<Record<string, Value>>,
  write: (key: string, value: Value) => string | string[],
): string[] => Object.entries(entries).flatMap(([key, value]) => write(key, value));
const all = (formulas: readonly string[]): string => section('and', formulas)[0] ?? '()';
const signature = (name: string, parameters: string, more = ''): string =>
  `(${[name, parameters.trim().slice(1, -1), more].filter(Boolean).join(' ')})`;
const objects = (declared: Texts): string[] =>
  each(declared, (name, types) => `${name} - ${types.includes(' ') ? `(either ${types})` : types}`);

function writeDomain({ domain }: Model): string {
  const types = each(domain.types, (name, parents) => {
    const above = Object.keys(parents).filter((it) => parents[it]);
    return (above.length > 0 ? above : [ROOT_TYPE]).map((it) => `${name} - ${it}`);
  });
  const fluents = each(
    domain.fluents,
    (name, { parameters, type = NUMBER_TYPE, bounds }) =>
      `${signature(name, parameters, bounds && `:bounds ${bounds.min} ${bounds.max} ${bounds.digits}`)} - ${type}`,
  );
  const derived = each(domain.derived, (_label, it) =>
    section(`:derived ${signature(it.predicate, it.parameters)}`, [all(Object.values(it.if))]),
  );
  return `${section(`define (domain ${domain.name})`, [
    '(:requirements :typing)',
    ...section(':types', types),
    ...section(':constants', objects(domain.constants)),
    ...section(
      ':predicates',
      each(domain.predicates, (name, it) => signature(name, it)),
    ),
    ...section(':fluents', fluents),
    ...section(':derived-predicates', derived),
    ...section(':processes', Object.values(domain.processes)),
    ...section(
      ':actions',
      each(domain.actions, (name, it) => writeRule(`:action ${name}`, it)),
    ),
    ...section(
      ':events',
      each(domain.events, (name, it) => writeRule(`:event ${name}`, it)),
    ),
  ]).join('')}\n`;
}

function writeRule(
  head: string,
  { parameters, duration, precondition, interarrival, chance, effects }: RuleText,
): string[] {
  const effect = all(Object.values(effects));
  return section(head, [
    `:parameters ${parameters}`,
    ...(duration === undefined
      ? []
      : [`:duration ${duration.startsWith('(') ? duration : `(${duration})`}`]),
    `:precondition ${all(Object.values(precondition))}`,
    ...(interarrival === undefined ? [] : [`:interarrival (exponential mean ${interarrival})`]),
    `:effect ${chance === undefined ? effect : all([`(probabilistic ${chance} ${effect})`])}`,
  ]);
}

function writeProblem({ domain, problem }: Model): string {
  const { init, metric } = problem;
  const player = init[`(${SELF})`];
  const block = (agent: string, goal: Texts): string =>
    all([
      agent === OTHERS ? `(!= (${SELF}) ${player})` : `(= (${SELF}) ${agent})`,
      ...Object.values(goal),
    ]);
  const goal =
    typeof player === 'string'
      ? section('or', [block(player, problem.goal), ...each(problem.rivals, block)])
      : [all(Object.values(problem.goal))];
  return `${section(`define (problem ${problem.name})`, [
    `(:domain ${domain.name})`,
    ...section(':objects', objects(problem.objects)),
    section(
      ':init',
      each(init, (key, value) => (value === true ? key : `(= ${key} ${value})`)),
    )[0] ?? '(:init)',
    ...section(
      ':timed-init',
      each(problem.timed, (_label, it) => `(:at ${it.at} ${it.do})`),
    ),
    ...section(':goal', goal),
    ...(metric ? [`(:metric ${metric.direction} ${metric.of})`] : []),
  ]).join('')}\n`;
}
