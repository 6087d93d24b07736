/** The tree of imagined shots: each branch is the field that the shots on the way to it leave. */
import type { Shot } from '../../actions.ts';
import type { Field } from '../../state.ts';
import { doubleOf, wary } from '../doubles.ts';
import type { Imagination, Vision } from './imagination.ts';
import { Survey } from './survey.ts';

/** A branch imagines this many shots of its own before it looks further, and then gives them this share of its effort. */
const OWN = { first: 12, share: 0.4 };
/** Keeps a fresh branch from seeming infinitely neglected. */
const HEAD_START = 5000;
const DOUBLE_SPREAD = 1.3;
/** A shot that harms no target has done its job if it changes this share of what it was meant to. */
const ENOUGH_CHANGED = 0.7;

export class Branch {
  /** How its shot has fared in doubles of its parent's field. */
  tests = 0;
  passes = 0;
  /** How many shots of its own it may imagine. */
  mostShots = Infinity;
  private surveyed: Survey | undefined;
  /** One for each way in which things can turn out. */
  private readonly children = new Map<string, Branch>();
  private readonly doubles: Field[] = [];
  private readonly effort = { own: 0, below: 0 };
  private isSpent = false;

  constructor(
    private readonly imagination: Imagination,
    readonly field: Field,
    private readonly hints: readonly Shot[],
    readonly origin?: { readonly parent: Branch; readonly vision: Vision },
  ) {}

  get survey(): Survey {
    return (this.surveyed ??= new Survey(this.imagination, this.field, this.hints.slice(0, 1)));
  }

  /** The branches from the first shot to this one. */
  get line(): Branch[] {
    return this.origin ? [...this.origin.parent.line, this] : [];
  }

  /** Imagines one more shot, here or below. Returns the branch that it leads to; undefined once there is none left. */
  grow(): Branch | undefined {
    const { imagination, effort } = this;
    for (;;) {
      const isOwnTurn =
        this.survey.visions.length < OWN.first ||
        effort.own < OWN.share * (effort.own + effort.below);
      const child = isOwnTurn && !this.isSpent ? undefined : this.neglectedChild();
      if (!child && this.isSpent) return undefined;
      const before = imagination.effort;
      const grown = child ? child.grow() : this.sprout();
      effort[child ? 'below' : 'own'] += imagination.effort - before;
      if (grown) return grown;
      if (child) child.effort.below = Infinity;
      else this.isSpent = true;
    }
  }

  /** Plays its shot in one more double. */
  test(): void {
    const { imagination, origin } = this;
    if (!origin) return;
    const { parent, vision } = origin;
    const { progress, changed } = imagination.play(
      parent.double(this.tests),
      vision.shot,
      undefined,
      wary(imagination.rules, this.tests++),
    );
    const gain = vision.progress - imagination.progressOf(parent.field);
    const slack = Math.min(gain / 3, 0.25 / imagination.targets.size);
    const alike = vision.changed.filter((id) => changed.includes(id)).length;
    const isMet =
      vision.progress === 1
        ? progress === 1
        : gain > 0
          ? progress >= vision.progress - slack
          : alike >= ENOUGH_CHANGED * vision.changed.length;
    if (isMet) this.passes++;
  }

  private double(index: number): Field {
    const { imagination, doubles } = this;
    if (!doubles[index]) {
      const { field, effort } = doubleOf(imagination.rules, this.field, index, DOUBLE_SPREAD);
      imagination.effort += effort;
      doubles[index] = field;
    }
    return doubles[index];
  }

  private sprout(): Branch | undefined {
    const vision = this.survey.visions.length < this.mostShots && this.survey.next();
    if (!vision) return undefined;
    const { field, progress, changed, value } = vision;
    const branch = new Branch(this.imagination, field, this.hints.slice(1), {
      parent: this,
      vision,
    });
    const isIdle = changed.length === 0 && progress === this.imagination.progressOf(this.field);
    if (progress === 1 || field.birds.length === 0 || (isIdle && !this.isWorthWasting()))
      return branch;
    const key = `${progress.toFixed(1)} ${changed.join()}`;
    const twin = this.children.get(key);
    const isBetter =
      twin?.origin &&
      (twin.surveyed ? twin.passes < twin.tests / 2 : value > twin.origin.vision.value);
    if (!twin || isBetter) this.children.set(key, branch);
    return branch;
  }

  /** Whether the next shot would be different just for being the next. */
  private isWorthWasting(): boolean {
    const { birds, birdsSpent } = this.field;
    return (
      birds.some((it) => it !== birds[0]) ||
      Object.values(this.imagination.rules.forces).some(({ afterBirds }) => afterBirds > birdsSpent)
    );
  }

  /** The better a child, the more effort it is due; but the best with other kills comes before the second best with the same. */
  private neglectedChild(): Branch | undefined {
    const valueOf = ({ origin }: Branch): number => origin?.vision.value ?? 0;
    const ranks = new Map<string, { first: number; count: number }>();
    let [chosen, least]: [Branch | undefined, number] = [undefined, Infinity];
    for (const child of [...this.children.values()].sort((a, b) => valueOf(b) - valueOf(a))) {
      const kills = child.origin?.vision.kills.join() ?? '';
      const group = ranks.get(kills) ?? { first: 1 + ranks.size / 2, count: 0 };
      ranks.set(kills, group);
      const rank = group.first + group.count++;
      const served = (HEAD_START + child.effort.own + child.effort.below) * rank * rank;
      if (served < least) [chosen, least] = [child, served];
    }
    return chosen;
  }
}
