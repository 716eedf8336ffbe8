import * as z from 'zod/mini';
import { EMPTY_CLIP } from '../../document/clip.ts';
import { leadOf } from '../../document/following.ts';
import { keyedRangesOfActor } from '../../document/keyed-ranges.ts';
import { type Actor, type Project, SCENE_CLIP, withClip } from '../../document/project.ts';
import { type FrameRanges, intersectRanges, uniteRanges } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';
import { endOfScene } from '../../document/stray-keys.ts';
import type { CommandScope, EditState } from '../edit/define-edit.ts';
import { danceOf } from '../edit/reads.ts';

/** The frames in which an actor has a dance, leaving out stray keys and the long gaps before them. */
export function dancedRanges(project: Project, actor: Actor, within?: FrameRanges): FrameRanges {
  const actors = [actor, leadOf(project, actor) ?? actor];
  const danced = intersectRanges(keyedRangesOfActor(project, actor), [
    [0, endOfScene({ ...withClip(project, SCENE_CLIP, EMPTY_CLIP), actors })],
  ]);
  return within ? intersectRanges(danced, uniteRanges(within)) : danced;
}

export const lastDancedFrame = (project: Project, actor: Actor): number =>
  dancedRanges(project, actor).at(-1)?.[1] ?? 0;

/** Without `ranges`, a repair is of the whole dance. Without `side` (0 for the left), it is of both limbs. */
export const repairParams = z.object({
  actor: z.string(),
  ranges: z.optional(z.readonly(z.array(rangeParam))),
  side: z.optional(z.union([z.literal(0), z.literal(1)])),
});

/** The shared fields of edits that mend the faults of a dance. */
export const REPAIR = {
  isLong: () => true,
  meshes: 'dancers',
  reads: ({ project }: EditState, { actor }: { actor: string }) => danceOf(project, actor),
} as const;

export const REPAIR_COMMAND = {
  part: 'model',
  params: ({ actor, frames }: CommandScope) => ({ actor, ranges: [frames] }),
} as const;
