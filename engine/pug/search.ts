/** Depth-first search on average utility, through plans that are simulated step by step. */
import type { Work } from '../base/pace.ts';
import type { Model } from './model.ts';
import { bestLeg, type Leg } from './simulate.ts';
import type { State } from './terms.ts';

/** A partial plan. Its utility and steps are counted from the root. */
export interface PlanNode {
  readonly parent?: PlanNode;
  readonly leg?: Leg;
  readonly state: State;
  readonly utility: number;
  readonly steps: number;
  readonly average: number;
  readonly depth: number;
  /** By focus, as far as they have been simulated. Null where there is no such leg. */
  readonly children: Map<string, PlanNode | null>;
}

export interface SearchOptions {
  /** Leaves out whatever breaks a norm. */
  readonly isLawful?: boolean;
  /** Objects to leave alone. */
  readonly shunned?: readonly string[];
  /** The objects of an earlier plan, whose order is tried first. */
  readonly order?: readonly string[];
  /** In place of the knowledge's own limit, where that is higher. */
  readonly nodes?: number;
}

export interface Found {
  readonly root: PlanNode;
  /** The greatest average first. Empty where nothing is worth doing. */
  readonly solutions: readonly PlanNode[];
  readonly nodes: number;
}

/** From the first leg to the node itself. */
export function pathTo(node: PlanNode): PlanNode[] {
  return node.parent ? [...pathTo(node.parent), node] : [];
}

export function legsOf(node: PlanNode): Leg[] {
  return pathTo(node).flatMap(({ leg }) => leg ?? []);
}

/**
 * The first dive takes the best average at each choice. It then backs up along the best plan so far,
 * and dives again from each alternative, keeping to that plan's order where it can. The first dive is
 * always finished.
 */
export function* search(model: Model, state: State, options: SearchOptions = {}): Work<Found> {
  const { limits } = model.knowledge;
  const tree = new Tree(model, state, options);
  const varied = new Set<PlanNode>();
  const first = tree.dive(tree.root, options.order ?? []);
  const next = (): PlanNode | undefined => [...tree.solutions, first].find((it) => !varied.has(it));
  for (let plan; (plan = next());) {
    const [best] = tree.solutions;
    varied.add(plan);
    for (const [start, order] of tree.alternativesTo(plan)) {
      if (
        tree.nodes >= Math.min(limits.nodes, options.nodes ?? Infinity) ||
        tree.solutions.length >= limits.solutions
      )
        return tree;
      tree.dive(start, order);
      yield;
      if (tree.solutions[0] === best) continue;
      // It is taken up again if the better plan leads nowhere.
      varied.delete(plan);
      break;
    }
  }
  return tree;
}

export function childrenOf({ children }: PlanNode): PlanNode[] {
  return [...children.values()].filter((it) => it !== null).sort(byAverage);
}

class Tree implements Found {
  readonly root: PlanNode;
  readonly solutions: PlanNode[] = [];
  nodes = 0;
  private readonly foci: readonly string[];

  constructor(
    private readonly model: Model,
    state: State,
    private readonly options: SearchOptions,
  ) {
    this.root = { state, utility: 0, steps: 0, average: 0, depth: 0, children: new Map() };
    this.foci = [...model.operators.keys()].filter((it) => !options.shunned?.includes(it));
  }

  /** Extends a plan by these objects, and then by the best averages. Gives the node at which nothing more can be done. */
  dive(start: PlanNode, order: readonly string[]): PlanNode {
    let end = order.reduce((node, focus) => this.child(node, focus) ?? node, start);
    for (let next: PlanNode | undefined = end; next; [next] = childrenOf(end)) {
      end = next;
      for (const focus of this.foci) this.child(end, focus);
    }
    // Legs at the end that cost more than they bring are left off.
    const plan = pathTo(end).reduce(
      (best, it) => (it.utility > best.utility ? it : best),
      this.root,
    );
    if (plan !== this.root && !this.solutions.includes(plan)) {
      this.solutions.push(plan);
      this.solutions.sort(byAverage);
    }
    return end;
  }

  /** From its first choice on: each other leg there, once before the plan's own leg and once in its place. */
  *alternativesTo(plan: PlanNode): Generator<[start: PlanNode, order: string[]]> {
    const path = pathTo(plan);
    const order = path.map(({ leg }) => leg?.focus ?? '');
    for (const [depth, { parent = this.root }] of path.entries()) {
      for (const focus of this.foci.filter((it) => it !== order[depth])) {
        const start = this.child(parent, focus);
        if (!start) continue;
        const later = order.indexOf(focus, depth);
        const rest = (later < 0 ? order : order.toSpliced(later, 1)).slice(depth);
        yield [start, rest];
        yield [start, rest.slice(1)];
      }
    }
  }

  private child(parent: PlanNode, focus: string): PlanNode | null {
    const { length, overhead } = this.model.knowledge.limits;
    let child = parent.children.get(focus);
    if (child !== undefined) return child;
    const isOpen = parent.depth < length && this.foci.includes(focus);
    const leg = isOpen && bestLeg(this.model, focus, parent.state, this.options.isLawful ?? false);
    child = null;
    if (leg) {
      const [utility, steps] = [parent.utility + leg.utility, parent.steps + leg.steps];
      const average = utility / (steps + overhead);
      child = {
        parent,
        leg,
        state: leg.state,
        utility,
        steps,
        average,
        depth: parent.depth + 1,
        children: new Map(),
      };
      this.nodes++;
    }
    parent.children.set(focus, child);
    return child;
  }
}

function byAverage(a: PlanNode, b: PlanNode): number {
  return b.average - a.average;
}
