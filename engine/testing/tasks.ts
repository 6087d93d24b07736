import fc from 'fast-check';
import { parseDomain } from '../pddl/parse-domain.ts';
import { parseProblem } from '../pddl/parse-problem.ts';

export function taskOf(domainText, problemText) {
  const domain = parseDomain(domainText);
  return { domain, problem: parseProblem(problemText, domain) };
}

export const FERRY_DOMAIN = `; Cars cross a river (one at a time).
(define (domain ferry)
  (:requirements :typing :fluents :negative-preconditions :equality)
  (:types bank vehicle - object car - vehicle)
  (:constants home - bank)
  (:predicates (at ?v - vehicle ?b - bank) (moored ?b - bank) (aboard ?v - vehicle) (full))
  (:functions (fuel) (width ?a ?b - bank) (total-cost))
  (:action sail
    :parameters (?a ?b - bank)
    :precondition (and (moored ?a) (not (= ?a ?b)) (>= (fuel) (width ?a ?b)))
    :effect (and (not (moored ?a)) (moored ?b)
                 (decrease (fuel) (width ?a ?b)) (increase (total-cost) (width ?a ?b))))
  (:action refuel :precondition (moored home) :effect (assign (fuel) 5))
  (:action load
    :parameters (?v - vehicle ?b - bank)
    :precondition (and (at ?v ?b) (moored ?b) (not (full)))
    :effect (and (not (at ?v ?b)) (aboard ?v) (full)))
  (:action unload
    :parameters (?v - vehicle ?b - bank)
    :precondition (and (aboard ?v) (moored ?b))
    :effect (and (at ?v ?b) (not (aboard ?v)) (not (full)))))
`;

export const FERRY_PROBLEM = `(define (problem two-cars)
  (:domain ferry)
  (:objects far - bank red blue - car)
  (:init (moored home) (at red home) (at blue home)
         (= (fuel) 0) (= (width home far) 2.5) (= (width far home) 2.5))
  (:goal (and (at red far) (at blue far)))
  (:metric minimize (total-cost)))
`;

const form = (head, ...parts) => fc.tuple(...parts).map((list) => `(${head} ${list.join(' ')})`);
const some = (head, part) =>
  fc.array(part, { minLength: 1, maxLength: 3 }).map((list) => `(${head} ${list.join(' ')})`);
const term = fc.constantFrom('a', 'b', '?x');
const atom = fc.oneof(
  fc.constant('(r)'),
  ...['p', 'q', 'fixed', 'spread', 'lone'].map((name) => form(name, term)),
  form('link', term, term),
);
const changing = fc.oneof(
  form('p', term),
  form('q', term),
  fc.constant('(r)'),
  form('link', term, term),
);
const fluent = fc.oneof(fc.constant('(m)'), form('n', term));
/** It starts undefined, and only one effect defines it. */
const lateComparison = form('>', fc.constant('(late)'), fc.constantFrom('0', '1'));
const small = fc.integer({ min: -1, max: 3 }).map(String);
const amount = fc.oneof(small, small, fluent, form('*', fluent, fluent), form('-', fluent, small));
const comparison = fc
  .constantFrom('<', '<=', '=', '>=', '>')
  .chain((it) => form(it, amount, amount));
const literal = fc.oneof(
  atom,
  atom,
  form('not', atom),
  comparison,
  form('not', comparison),
  form('=', term, term),
  lateComparison,
);
const condition = fc.oneof(
  literal,
  some('and', literal),
  some('or', literal),
  form('not', some('and', literal)),
  form('forall (?x)', literal),
  form('exists (?x)', literal),
);
const simpleEffect = fc.oneof(
  changing,
  changing,
  form('not', changing),
  fc.constant('(assign (late) 1)'),
  fc
    .constantFrom('increase', 'decrease', 'assign', 'scale-up')
    .chain((it) => form(it, fluent, amount)),
);
const effect = fc.oneof(
  simpleEffect,
  simpleEffect,
  form('when', literal, simpleEffect),
  form('forall (?x)', changing),
);
const CHAIN = '(and (<= (n a) (m)) (< (m) (n b)))';
const BOUNDS = ['(m)', '(n a)', '(n b)'].map((it) => `(>= ${it} -3) (<= ${it} 3)`);

/** Small tasks over the whole language. Their numbers are fenced in, so their state spaces are finite. */
export const smallTasks = fc
  .record({
    actions: fc.array(
      fc.tuple(fc.oneof(condition, literal, fc.constant('(and)')), some('and', effect), fc.nat(4)),
      { minLength: 3, maxLength: 6 },
    ),
    facts: fc.subarray(['(p a)', '(p b)', '(q a)', '(r)', '(fixed a)', '(link a b)']),
    values: fc.tuple(small, small, small),
    goal: form(
      'and',
      condition,
      changing,
      fc.oneof(changing, form('=', fluent, small), fc.constant(CHAIN)),
    ),
  })
  .map(({ actions, facts, values: [m, a, b], goal }) => ({
    domain: `(define (domain small) (:constants a b)
      (:predicates (p ?x) (q ?x) (r) (fixed ?x) (link ?x ?y) (spread ?x) (lone ?x))
      (:functions (m) (late) (n ?x) (total-cost))
      (:derived (spread ?x) (or (q ?x) (exists (?y) (and (link ?y ?x) (spread ?y)))))
      (:derived (lone ?x) (and (not (spread ?x)) (< (n ?x) 2)))
      ${actions
        .map(
          ([pre, effects, cost], index) => `(:action act${index} :parameters (?x)
            :precondition (and ${pre} ${BOUNDS.join(' ')})
            :effect (and ${effects} (increase (total-cost) ${cost})))`,
        )
        .join('\n')})`,
    problem: `(define (problem small) (:domain small)
      (:init ${facts.join(' ')} (= (m) ${m}) (= (n a) ${a}) (= (n b) ${b}))
      (:goal (exists (?x) ${goal})) (:metric minimize (total-cost)))`,
  }));

/** A text with a few characters cut out or put in. */
export const damagedCopies = (text) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(12),
        fc.constantFrom('', '(', ')', ' - ', '?z', '"', '{', ']', ',', '9', '\0'),
      ),
      {
        minLength: 1,
        maxLength: 3,
      },
    )
    .map((edits) =>
      edits.reduce((it, [at, cut, put]) => it.slice(0, at) + put + it.slice(at + cut), text),
    );
