import { create } from 'zustand';
import { nameFinder } from '../../../engine/edits/pose-edits.ts';
import { nameMirror } from '../../../engine/posing/mirror-names.ts';
import { isKeyed } from '../../../engine/posing/played.ts';
import { copyPose } from '../../../engine/posing/pose-values.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { clock } from '../../state/clock.ts';
import { keyAtOnce, shownActor } from '../../state/keying.ts';
import type { PosedModel } from '../../state/picked.ts';
import { toast } from '../../state/toasts.ts';
import { t } from './pose-texts.ts';

export const useCopiedPose = create<{ readonly pose?: VpdPose; readonly whole?: boolean }>(() => ({}));

/** The picked bones, or all. */
export function copyBones(posed: PosedModel): void {
  const whole = posed.bones.length === 0;
  const pose = copyPose(shownActor(posed.actor.id), clock.pause(), whole ? undefined : posed.bones);
  useCopiedPose.setState({ pose, whole });
  toast(t('viewport.copiedPose', { count: pose.bones.length }));
}

/** A whole pose sets no keys on the bones that are at rest and have none. */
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
