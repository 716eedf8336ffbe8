import { create } from 'zustand';
import { nameMirror } from '../../../engine/playback/body/mirror-names.ts';
import { nameFinder } from '../../../engine/playback/skeleton/name-finder.ts';
import { isKeyed } from '../../../engine/tools/edit/played.ts';
import { copyPose } from '../../../engine/tools/pose/pose-values.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { toast } from '../../base/state/toasts.ts';
import { clock } from '../../editor/state/clock.ts';
import { keyAtOnce, shownActor } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { t } from './messages.ts';

export const useCopiedPose = create<{ readonly pose?: VpdPose; readonly whole?: boolean }>(() => ({}));

/** Copies the pose of the picked bones, or of all bones if none are picked. */
export function copyBones(posed: PosedModel): void {
  const whole = posed.bones.length === 0;
  const pose = copyPose(shownActor(posed.actor.id), clock.pause(), whole ? undefined : posed.bones);
  useCopiedPose.setState({ pose, whole });
  toast(t('viewport.copiedPose', { count: pose.bones.length }));
}

/** Pastes the copied pose. A whole pose skips bones that are at rest in it and have no keys yet. */
export function pasteBones(posed: PosedModel, mirrored: boolean): void {
  const { pose, whole } = useCopiedPose.getState();
  if (!pose) return;
  const [frame, played, { model }] = [clock.pause(), shownActor(posed.actor.id), posed];
  const [find, mirror] = [nameFinder(model.bones), nameMirror(model.bones)];
  const bones = pose.bones.filter(({ name, translation, rotation }) => {
    if (!whole || [...translation, ...rotation.slice(0, 3)].some((value) => value !== 0)) return true;
    const target = find(mirrored ? mirror(name) : name);
    return target >= 0 && isKeyed(played, { kind: 'bone', index: target });
  });
  keyAtOnce('pose.paste', frame, { actor: posed.actor.id, frame, pose: { bones, morphs: [] }, mirrored });
}
