import type { Vec3 } from '../../../formats/base/vectors.ts';
import { IDENTITY, type Transform } from '../../math/transform.ts';
import { across, add, between, cross, dot, lengthOf, minus, ORIGIN, unit } from '../../math/vectors.ts';
import { transformOfMatrix, type Worlds } from './play-nodes.ts';
import { type Mapping, ROLE_SIDES, type Role } from './roles.ts';

/** A captured skeleton's pose on one frame. */
export class Stance {
  readonly #mapping: Mapping;
  readonly #nodes: ReadonlyMap<number, Transform>;

  constructor(mapping: Mapping, worlds: Worlds, wanted: readonly number[]) {
    this.#mapping = mapping;
    this.#nodes = new Map(
      wanted.flatMap((node) => (worlds.has(node) ? [[node, transformOfMatrix(worlds.get(node) ?? [])]] : [])),
    );
  }

  has(joint: Role | number | undefined): boolean {
    return this.#nodes.has((typeof joint === 'string' ? this.#mapping[joint] : joint) ?? -1);
  }

  of(joint: Role | number): Transform {
    return this.#nodes.get((typeof joint === 'string' ? this.#mapping[joint] : joint) ?? -1) ?? IDENTITY;
  }

  at(joint: Role | number): Vec3 {
    return this.of(joint).position;
  }

  span(from: Role | number, to: Role | number): Vec3 {
    return minus(this.at(to), this.at(from));
  }

  middle(limb: 'UpperLeg' | 'UpperArm' | 'Foot'): Vec3 {
    return between(this.at(`left${limb}`), this.at(`right${limb}`));
  }

  /** The direction from the feet to the shoulders. */
  get up(): Vec3 {
    return unit(minus(this.middle('UpperArm'), this.middle('Foot')));
  }

  get left(): Vec3 {
    return unit(add(this.span('rightUpperLeg', 'leftUpperLeg'), this.span('rightUpperArm', 'leftUpperArm')));
  }

  get #legSegments(): Vec3[] {
    return ROLE_SIDES.flatMap((side) => [
      this.span(`${side}LowerLeg`, `${side}UpperLeg`),
      this.span(`${side}Foot`, `${side}LowerLeg`),
    ]);
  }

  /** The length of thigh plus shin, averaged over both legs. */
  get legLength(): number {
    return this.#legSegments.reduce((sum, segment) => sum + lengthOf(segment), 0) / 2;
  }

  /** The cosine of the largest angle between `up` and the back, a thigh or a shin. */
  straightness(up = this.up): number {
    const back = minus(this.middle('UpperArm'), this.middle('UpperLeg'));
    return Math.min(...[back, ...this.#legSegments].map((segment) => dot(unit(segment), up)));
  }

  /** The furthest that a limb's joint lies from the mirror image of its opposite, in leg lengths. */
  get lopsidedness(): number {
    const { left } = this;
    const gaps = (['LowerLeg', 'Foot', 'LowerArm', 'Hand'] as const).map((limb) => {
      const span =
        this.has(`left${limb}`) && this.has(`right${limb}`) ? this.span(`right${limb}`, `left${limb}`) : ORIGIN;
      return lengthOf(add(span, left, -dot(span, left)));
    });
    return Math.max(...gaps) / this.legLength;
  }

  /** Whether the toes point the way that they would in a left-handed space. */
  get isMirrored(): boolean {
    const toes = ROLE_SIDES.flatMap((side) =>
      this.has(`${side}Toes`) ? [this.span(`${side}Foot`, `${side}Toes`)] : [],
    );
    const { up, left } = this;
    return dot(unit(toes.reduce((sum, each) => add(sum, each), ORIGIN)), cross(across(left, up), up)) < -0.3;
  }
}
