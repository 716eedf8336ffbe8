import type { Actor, Project } from '../../../engine/document/project.ts';
import type { TrackKind } from '../../../engine/document/track-kinds.ts';
import { findBone, hasName, itemsFor } from '../../../engine/playback/skeleton/bind.ts';
import { isEmptyMorph, movingBones } from '../../../engine/playback/skeleton/idle-parts.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { t } from './messages.ts';

/** Returns a function that says why keys of one of the model's bones or morphs move nothing, if that is so. */
export function idleReasons(
  project: Project,
  actor: Actor | undefined,
  model: Model,
): (kind: TrackKind, index: number) => string | undefined {
  const followed = project.outsideParents.filter((each) => each.actor === actor?.id);
  const moving = movingBones(
    model,
    followed.map(({ bone }) => findBone(model, bone)),
  );
  return (kind, index) => {
    if (kind === 'morph') return isEmptyMorph(model, index) ? t('timeline.idle.morph') : undefined;
    return moving.has(index) ? undefined : t('timeline.idle.bone');
  };
}

/** Why a track is bound to nothing in the model. */
export function unboundReason(model: Model, kind: TrackKind, name: string): string {
  if (hasName(itemsFor(model, { kind }), name)) return t('timeline.idle.twin');
  return t(kind === 'morph' ? 'timeline.idle.noMorph' : 'timeline.idle.noBone');
}
