// Derived facts are bits of the state like any other, worked out anew after each step.
import { holds } from './formulas';
import { List, noList } from './list';
import { addFact, deleteFact, hasFact } from './state';
import { spend } from './strategy';
import {
  axiomBody,
  axiomFact,
  dependents,
  dependentStart,
  stratumCount,
  stratumStart,
} from './task';

let agenda = noList();

export function prepareAxioms(): void {
  const count = stratumStart[stratumCount];
  agenda = List.create(count + dependentStart[count]);
}

export function derive(state: usize): void {
  for (let stratum = 0; stratum < stratumCount; stratum++) {
    for (let axiom = stratumStart[stratum]; axiom < stratumStart[stratum + 1]; axiom++) {
      deleteFact(state, axiomFact[axiom]);
      agenda.push(axiom);
    }
    spend(40 * agenda.size);
    while (agenda.size > 0) {
      const axiom = agenda.pop();
      if (hasFact(state, axiomFact[axiom]) || !holds(axiomBody[axiom], state)) continue;
      addFact(state, axiomFact[axiom]);
      for (let i = dependentStart[axiom]; i < dependentStart[axiom + 1]; i++) {
        agenda.push(dependents[i]);
      }
    }
  }
}
