/** The steps of a plan that happen at one time, and PDDL 2.1's rule that none may interfere with another. */
import {
  bind,
  bindingOf,
  bindings,
  holds,
  type Binding,
  type Change,
  type Situation,
} from './evaluate.ts';
import {
  isAdditive,
  type ActionSchema,
  type Call,
  type Condition,
  type Domain,
  type Effect,
  type Expression,
} from './syntax.ts';
import { writeCall } from './write.ts';

interface Member {
  readonly step: Call;
  readonly action: ActionSchema;
  readonly binding: Binding;
  readonly changes: readonly Change[];
}

/** Two steps may share an atom or a number only if both use it in the same way, and neither sets it. */
type Use = 'reads' | 'adds' | 'deletes' | 'changes' | 'sets';
type Access = readonly [use: Use, subject: string];

export class Happening {
  readonly changes: Change[] = [];
  private readonly members: Member[] = [];
  /** By subject, the first step for each use. */
  private readonly users = new Map<string, Map<Use, Member>>();

  constructor(
    private readonly domain: Domain,
    private readonly state: Situation,
  ) {}

  /** Gives the reason why the step cannot join, if it cannot. */
  add(member: Member): string | undefined {
    const updates = new Map<string, Use>();
    for (const [use, subject] of member.changes.filter((it) => 'target' in it).map(accessOf)) {
      const before = updates.get(subject);
      if (before && (before === 'sets' || use === 'sets'))
        return `it ${before === use ? 'assigns' : 'both assigns and changes'} ${subject}${before === use ? ' twice' : ''}`;
      updates.set(subject, use);
    }
    for (const change of member.changes) this.changes.push(change);
    // Most steps are alone, so the first is looked into only when a second comes.
    const count = this.members.push(member);
    if (count === 2) this.claim(this.members[0] as Member);
    return count > 1 ? this.claim(member) : undefined;
  }

  /** To follow the reason why a further step fails. */
  companyInWords(): string {
    const [first] = this.members;
    return first
      ? `; it has the same time as ${writeCall(first.step)}, so neither comes first`
      : '';
  }

  private claim(member: Member): string | undefined {
    const { action, binding, changes } = member;
    const reads = new Set<string>();
    this.noteReads(action.precondition, binding, reads);
    this.noteEffectReads(action.effects, binding, reads);
    const accesses = [...[...reads].map((it): Access => ['reads', it]), ...changes.map(accessOf)];
    for (const [use, subject] of accesses) {
      const users = this.users.get(subject) ?? new Map<Use, Member>();
      for (const [otherUse, other] of users) {
        if (other !== member && (otherUse !== use || use === 'sets'))
          return `it ${use} ${subject}, which ${writeCall(other.step)} ${otherUse} at the same time`;
      }
      if (!users.has(use)) this.users.set(subject, users.set(use, member));
    }
    return undefined;
  }

  /** All that a formula mentions, through the definitions of derived atoms too. */
  private noteReads(formula: Condition | Expression, binding: Binding, reads: Set<string>): void {
    if ('args' in formula) {
      const call = bind(formula, binding);
      if (reads.has(writeCall(call))) return;
      reads.add(writeCall(call));
      for (const axiom of this.domain.axioms ?? [])
        if (axiom.name === call.name)
          this.noteReads(axiom.body, bindingOf(axiom, call.args), reads);
    } else if ('parts' in formula) {
      for (const part of formula.parts) this.noteReads(part, binding, reads);
    } else if ('body' in formula) {
      for (const inner of bindings(
        'variables' in formula ? formula.variables : [],
        this.state,
        binding,
      ))
        this.noteReads(formula.body, inner, reads);
    } else if ('left' in formula && formula.kind !== 'same') {
      for (const side of [formula.left, formula.right]) this.noteReads(side, binding, reads);
    }
  }

  /** As in VAL, a conditional effect reads its condition only where that holds. */
  private noteEffectReads(effects: readonly Effect[], binding: Binding, reads: Set<string>): void {
    for (const effect of effects) {
      if (effect.kind === 'update') this.noteReads(effect.amount, binding, reads);
      else if (effect.kind === 'forall') {
        for (const inner of bindings(effect.variables, this.state, binding))
          this.noteEffectReads(effect.effects, inner, reads);
      } else if (effect.kind === 'when' && holds(effect.condition, this.state, binding)) {
        this.noteReads(effect.condition, binding, reads);
        this.noteEffectReads(effect.effects, binding, reads);
      }
    }
  }
}

function accessOf(change: Change): Access {
  if ('atom' in change) return [`${change.kind}s`, writeCall(change.atom)];
  return [isAdditive(change.kind) ? 'changes' : 'sets', writeCall(change.target)];
}
