import type { Model } from '../../../formats/pmx/model.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { createSolver, type Motion } from '../../playback/sampling/motion.ts';
import { type Influences, influencesOn, movedBy } from '../../playback/skeleton/influences.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';

/** Gives a motion that is right for at least these bones and morphs. The fewer they are, the quicker it may be. */
export type MotionOf = (wanted: Influences) => Motion;

/** Bones whose positions are checked together, and what can move them. */
export interface Region {
  readonly bones: Int32Array;
  readonly influences: Influences;
}

/**
 * The bones that the fitted ones can move: those of each leg, and all the others. Solving a leg's IK takes most of the
 * time, so it is posed again only when its own keys have changed.
 */
export function regionsOf(model: Model, fitted: Influences): Region[] {
  const morphed = model.morphs.flatMap((morph) =>
    morph.kind === 'bone' && fitted.morphs.size > 0 ? morph.entries.map(({ bone }) => bone) : [],
  );
  const left = new Set(movedBy(model, [...fitted.bones, ...morphed]));
  const legs = bodyOf(model).legs.map(({ hip, goal }) =>
    [...movedBy(model, [hip, goal])].filter((bone) => left.delete(bone)),
  );
  return [...legs, [...left]].map((bones) => ({
    bones: Int32Array.from(bones),
    influences: influencesOn(model, bones),
  }));
}

/** What poses some of the regions. Each solver has a skeleton of its own. */
export interface PoseCheck {
  readonly motion: Motion;
  readonly solveWanted: (values: Skeleton) => Skeleton;
  readonly solvePlayed: (values: Skeleton) => Skeleton;
}

export function createPoseCheck(model: Model, motionOf: MotionOf, regions: readonly Region[]): PoseCheck {
  const bones = regions.flatMap((region) => [...region.bones]);
  return {
    motion: motionOf(influencesOn(model, bones)),
    solveWanted: createSolver(model, bones),
    solvePlayed: createSolver(model, bones),
  };
}

/** Writes the square of how far each of the region's bones is from its wanted position. Returns the largest distance. */
export function measureRegion(
  { bones }: Region,
  wanted: Float64Array,
  played: Float64Array,
  squares: Float64Array,
): number {
  let worst = 0;
  for (let i = 0; i < bones.length; i++) {
    const at = bones[i] * 3;
    const x = played[at] - wanted[at];
    const y = played[at + 1] - wanted[at + 1];
    const z = played[at + 2] - wanted[at + 2];
    const square = x * x + y * y + z * z;
    squares[bones[i]] = square;
    if (square > worst) worst = square;
  }
  return Math.sqrt(worst);
}
