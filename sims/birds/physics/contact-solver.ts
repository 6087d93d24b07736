/**
 * One pass of sequential impulses over a contact, in place of planck's. That one works through scratch
 * vectors, and boxes a number at most steps. This keeps to its order of operations, and so to its bits.
 */

interface Vector {
  x: number;
  y: number;
}

interface Matrix {
  readonly ex: Vector;
  readonly ey: Vector;
}

interface ContactPoint {
  /** From each body's centre to the point. */
  readonly rA: Vector;
  readonly rB: Vector;
  readonly normalMass: number;
  readonly tangentMass: number;
  readonly velocityBias: number;
  normalImpulse: number;
  tangentImpulse: number;
}

interface Side {
  readonly m_body: { readonly c_velocity: { readonly v: Vector; w: number } };
}

/** What planck has prepared on a contact before it iterates. */
interface Constraint {
  readonly m_fixtureA: Side;
  readonly m_fixtureB: Side;
  readonly v_points: readonly [ContactPoint, ContactPoint];
  readonly v_pointCount: number;
  readonly v_normal: Vector;
  readonly v_friction: number;
  readonly v_invMassA: number;
  readonly v_invMassB: number;
  readonly v_invIA: number;
  readonly v_invIB: number;
  /** How impulses at the two points change their speeds, and its inverse. */
  readonly v_K: Matrix;
  readonly v_normalMass: Matrix;
}

export function solveContact(contact: Constraint): void {
  const { v_points: points, v_pointCount: count, v_normal: normal } = contact;
  for (let index = 0; index < count; index++) {
    const point = points[index] as ContactPoint;
    const grip = contact.v_friction * point.normalImpulse;
    const wanted =
      point.tangentImpulse + point.tangentMass * -speedAt(contact, point, normal.y, -normal.x);
    const total = wanted < -grip ? -grip : wanted > grip ? grip : wanted;
    push(contact, point, total - point.tangentImpulse, normal.y, -normal.x);
    point.tangentImpulse = total;
  }
  if (count === 2) return pushApartAtBoth(contact);
  const point = points[0];
  const excess = speedAt(contact, point, normal.x, normal.y) - point.velocityBias;
  const total = Math.max(point.normalImpulse + -point.normalMass * excess, 0);
  push(contact, point, total - point.normalImpulse, normal.x, normal.y);
  point.normalImpulse = total;
}

/** Of body B against body A, along a direction. Adding to 0 turns -0 into 0, as planck does. */
function speedAt(contact: Constraint, { rA, rB }: ContactPoint, x: number, y: number): number {
  const a = contact.m_fixtureA.m_body.c_velocity;
  const b = contact.m_fixtureB.m_body.c_velocity;
  return (
    (0 + b.v.x + -b.w * rB.y - a.v.x - -a.w * rA.y) * x +
    (0 + b.v.y + b.w * rB.x - a.v.y - a.w * rA.x) * y
  );
}

function push(
  contact: Constraint,
  { rA, rB }: ContactPoint,
  impulse: number,
  x: number,
  y: number,
): void {
  const a = contact.m_fixtureA.m_body.c_velocity;
  const b = contact.m_fixtureB.m_body.c_velocity;
  const px = impulse * x;
  const py = impulse * y;
  a.v.x -= contact.v_invMassA * px;
  a.v.y -= contact.v_invMassA * py;
  a.w -= contact.v_invIA * (rA.x * py - rA.y * px);
  b.v.x += contact.v_invMassB * px;
  b.v.y += contact.v_invMassB * py;
  b.w += contact.v_invIB * (rB.x * py - rB.y * px);
}

/** Both points push, or only the first, or only the second, or neither: whichever is consistent. */
function pushApartAtBoth(contact: Constraint): void {
  const { v_normal: normal, v_K: k, v_normalMass: inverse } = contact;
  const one = contact.v_points[0];
  const two = contact.v_points[1];
  const old1 = one.normalImpulse;
  const old2 = two.normalImpulse;
  const free1 =
    speedAt(contact, one, normal.x, normal.y) - one.velocityBias - (k.ex.x * old1 + k.ey.x * old2);
  const free2 =
    speedAt(contact, two, normal.x, normal.y) - two.velocityBias - (k.ex.y * old1 + k.ey.y * old2);
  let total1 = -(inverse.ex.x * free1 + inverse.ey.x * free2);
  let total2 = -(inverse.ex.y * free1 + inverse.ey.y * free2);
  if (!(total1 >= 0 && total2 >= 0)) {
    total1 = -one.normalMass * free1;
    total2 = 0;
    if (!(total1 >= 0 && k.ex.y * total1 + free2 >= 0)) {
      total1 = 0;
      total2 = -two.normalMass * free2;
      if (!(total2 >= 0 && k.ey.x * total2 + free1 >= 0)) {
        if (!(free1 >= 0 && free2 >= 0)) return;
        total2 = 0;
      }
    }
  }
  one.normalImpulse = total1;
  two.normalImpulse = total2;

  const x1 = (total1 - old1) * normal.x;
  const y1 = (total1 - old1) * normal.y;
  const x2 = (total2 - old2) * normal.x;
  const y2 = (total2 - old2) * normal.y;
  const { v_invMassA: massA, v_invMassB: massB } = contact;
  const a = contact.m_fixtureA.m_body.c_velocity;
  const b = contact.m_fixtureB.m_body.c_velocity;
  a.v.x += -massA * x1 + -massA * x2;
  a.v.y += -massA * y1 + -massA * y2;
  a.w -= contact.v_invIA * (one.rA.x * y1 - one.rA.y * x1 + (two.rA.x * y2 - two.rA.y * x2));
  b.v.x += massB * x1 + massB * x2;
  b.v.y += massB * y1 + massB * y2;
  b.w += contact.v_invIB * (one.rB.x * y1 - one.rB.y * x1 + (two.rB.x * y2 - two.rB.y * x2));
}
