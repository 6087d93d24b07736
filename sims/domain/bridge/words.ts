import type { Words } from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import { spoken } from '../../../engine/base/text.ts';
import { conjuncts, type Call } from '../../../engine/pddl/syntax.ts';
import {
  numberInWords,
  writeCall,
  writeCondition,
  writeExpression,
} from '../../../engine/pddl/write.ts';
import type { Machine } from '../../../engine/tsal/machine.ts';
import { CAUSES } from '../actions.ts';
import { placeOf, type DomainObservation } from '../observation.ts';
import { stepInWords } from '../wording.ts';

export function wordsOf(machine: Machine, observation: DomainObservation): Words {
  const step = ({ name, args }: Call): string =>
    stepInWords({ name, args: args.slice(0, machine.actions.get(name)?.parameters.length) });
  const isProperty = (name: string): boolean =>
    machine.model.domain.fluents[name]?.type !== undefined;
  const fact = (call: Call): string =>
    isProperty(call.name)
      ? `${writeCall({ ...call, args: call.args.slice(0, -1) })} = ${call.args.at(-1)}`
      : writeCall(call);
  return {
    namesVariables: true,
    step,
    operator: ({ name, parameters }) => step({ name, args: parameters.map((it) => it.name) }),
    object: (name) => name,
    kind: spoken,
    condition(condition) {
      const [only, ...more] = conjuncts(condition);
      if (!only || more.length > 0 || only.kind === 'exists') return 'meet the goal';
      if (only.kind === 'compare')
        return `have ${writeExpression(only.left)} ${only.comparator} ${writeExpression(only.right)}`;
      return `have ${only.kind === 'atom' ? fact(only) : writeCondition(only)}`;
    },
    change: (call, how) =>
      typeof how === 'number'
        ? `${writeCall(call)} ${how > 0 ? 'up' : 'down'} by ${numberInWords(Math.abs(how))}`
        : `${how ? '' : 'no more '}${fact(call)}`,
    cause: (cause) => own<string>(CAUSES, cause) ?? cause,
    placeOf: (name) => placeOf(observation, name),
  };
}
