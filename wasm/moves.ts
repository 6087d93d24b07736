// The ways on from a node: single steps, jumps and the lookahead.
import { JUMPS, LOOKAHEAD, RELAXED_PLAN } from './features';
import { holds } from './formulas';
import { List, noList } from './list';
import { Node } from './registry';
import { fewestTimes, planned, timesPlanned } from './relaxed-plan';
import { noise, random, spend, uses } from './strategy';
import { applicable, findApplicable } from './successors';
import { goal, operatorCount } from './task';
import { here, repeat, standAt, stepFrom } from './walk';

const MOST_REPEATS: f64 = 1e6;

/** Pairs of an operator and a count. */
let legs = noList();
/**
 * As `listMoves` left them, with the preferred ones first where asked. A move is an operator, or
 * for a macro the complement of an eighth of the address of its legs.
 */
export let moves = noList();
export let preferredCount = 0;

export function prepareMoves(): void {
  legs = List.create(2 * operatorCount);
  moves = List.create(3 * operatorCount + 1);
}

/** With `isGuided`, the relaxed plan must be that of this state. */
export function listMoves(state: usize, isGuided: bool): void {
  findApplicable(state);
  if (noise > 0) shuffle(applicable);
  moves.size = 0;
  if (isGuided && uses(RELAXED_PLAN)) {
    if (uses(LOOKAHEAD) && planned.size > 1) addLookahead();
    for (let i = 0; i < applicable.size && uses(JUMPS); i++) addJumps(applicable[i]);
    for (let i = 0; i < applicable.size; i++) {
      if (timesPlanned[applicable[i]] > 0) moves.push(applicable[i]);
    }
  }
  preferredCount = moves.size;
  for (let i = 0; i < applicable.size; i++) {
    if (preferredCount == 0 || timesPlanned[applicable[i]] == 0) moves.push(applicable[i]);
  }
}

/** Walks a move from `node`. */
export function makeMove(node: Node, move: i32): void {
  if (move >= 0) return stepFrom(node, move);
  const macro = changetype<List>((<usize>~move) << 3);
  standAt(node);
  for (let isMoving = true; isMoving;) {
    isMoving = false;
    spend(10 * macro.size);
    for (let i = 0; i < macro.size; i += 2) {
      const done = macro[i + 1] > 0 ? repeat(macro[i], macro[i + 1]) : 0;
      if (done == 0) continue;
      if (holds(goal, here)) return;
      macro[i + 1] = macro[i + 1] - done;
      isMoving = true;
    }
  }
}

function addJumps(operator: i32): void {
  const most = timesPlanned[operator];
  if (most <= 1) return;
  const fewest = fewestTimes[operator];
  if (fewest > 1) {
    addLeg(operator, fewest);
    addMacro();
  }
  if (most > fewest) {
    addLeg(operator, most);
    addMacro();
  }
}

/** The plan was built backwards from the goal. */
function addLookahead(): void {
  for (let i = planned.size - 1; i >= 0; i--) addLeg(planned[i], timesPlanned[planned[i]]);
  addMacro();
}

function addLeg(operator: i32, times: f64): void {
  legs.push(operator);
  legs.push(<i32>min(times, MOST_REPEATS));
}

function addMacro(): void {
  moves.push(~(<i32>(changetype<usize>(legs.copy()) >> 3)));
  legs.size = 0;
}

function shuffle(list: List): void {
  for (let i = list.size - 1; i > 0; i--) {
    const other = <i32>(random() * <f64>(i + 1));
    const moved = list[i];
    list[i] = list[other];
    list[other] = moved;
  }
}
