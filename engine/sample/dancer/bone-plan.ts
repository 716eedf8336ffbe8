import type { Vec3 } from '../../../formats/base/vectors.ts';
import { add } from '../../math/vectors.ts';
import { mirror } from './geometry.ts';
import { otherSide } from './landmarks.ts';

/** A bone that refers to others by name. */
export interface BonePlan {
  readonly name: string;
  readonly englishName: string;
  readonly position: Vec3;
  readonly parent: string;
  /** A bone, or an offset. */
  readonly tail: string | Vec3;
  /** The display group. Bones without one are hidden. */
  readonly group?: string;
  readonly flags?: number;
  readonly append?: { readonly source: string; readonly ratio: number };
  readonly fixedAxis?: Vec3;
  readonly ik?: {
    readonly effector: string;
    readonly iterations: number;
    readonly limitAngle: number;
    readonly links: readonly { readonly bone: string; readonly limits?: { min: Vec3; max: Vec3 } }[];
  };
}

export type Row = readonly [string, string, Vec3, string, string | Vec3, Partial<BonePlan>?];

export function group(name: string, rows: readonly Row[]): BonePlan[] {
  return rows.map(([bone, englishName, position, parent, tail, rest]) => {
    return { name: bone, englishName, position, parent, tail, group: name, ...rest };
  });
}

/** One bone for each name; `points` has one more, the tip. */
export function chain(names: readonly string[], english: string, points: readonly Vec3[], parent: string): Row[] {
  return names.map((name, i) => {
    const tail = names[i + 1] ?? add(points[i + 1], points[i], -1);
    return [name, english.replace('#', name.normalize('NFKC').slice(-1)), points[i], names[i - 1] ?? parent, tail];
  });
}

export function bothSides(left: readonly BonePlan[]): BonePlan[] {
  const right = left.map(({ append, fixedAxis, ik, tail, ...bone }) => ({
    ...bone,
    name: otherSide(bone.name),
    englishName: bone.englishName.replace(/_L$/, '_R'),
    position: mirror(bone.position),
    parent: otherSide(bone.parent),
    tail: typeof tail === 'string' ? otherSide(tail) : mirror(tail),
    append: append && { ...append, source: otherSide(append.source) },
    fixedAxis: fixedAxis && mirror(fixedAxis),
    ik: ik && {
      ...ik,
      effector: otherSide(ik.effector),
      links: ik.links.map((link) => ({ ...link, bone: otherSide(link.bone) })),
    },
  }));
  return [...left, ...right];
}
