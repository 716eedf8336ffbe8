import { create } from 'zustand';
import type { BoneTarget } from '../../../engine/tools/pose/hold-pose.ts';
import { poseTargets } from '../../../engine/tools/pose/library-pose.ts';
import { poseOn } from '../../../engine/tools/pose/pose-edits.ts';
import { bonesOfPosePart, type PosePart } from '../../../engine/tools/pose/pose-parts.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { blender } from '../../editor/state/blending.ts';
import { clock } from '../../editor/state/clock.ts';
import { history } from '../../editor/state/editor.ts';
import { shownActor, useUnkeyed } from '../../editor/state/keying.ts';
import { motionModel } from '../../editor/state/pose-tab.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { applyAtOnce, type Drag } from '../../ui/drag.ts';
import { type LibraryPose, readPose } from './library.ts';
import { t } from './messages.ts';

export interface PoseChoices {
  /** The path of the folder that is shown. Empty for all. */
  readonly folder: string;
  readonly part: PosePart | 'picked';
  readonly mirrored: boolean;
  readonly blend: number;
}

export const usePoseChoices = create<PoseChoices>(() => ({ folder: '', part: 'body', mirrored: false, blend: 1 }));

/** While none of these changes, the pose that was applied last can be blended anew. */
function situation(): unknown[] {
  const [{ changes }, { span }] = [useUnkeyed.getState(), useCorrection.getState()];
  return [history.committed.project, changes.at(-1), span, span ? undefined : clock.frame, motionModel()?.actor.id];
}

let applied:
  | { readonly begin: () => Drag<readonly BoneTarget[]>; readonly targets: readonly BoneTarget[]; after: unknown[] }
  | undefined;

/** Begins moving the Blend slider, which also blends the pose that has just been applied. */
export function beginBlend(): Drag<(start: number) => number> {
  const { blend: start } = usePoseChoices.getState();
  const now = situation();
  const last = applied?.after.every((item, at) => item === now[at]) ? applied : undefined;
  const drag = last?.begin();
  const ended = (): void => {
    if (last) last.after = situation();
  };
  return {
    preview(change) {
      const amount = change(start);
      usePoseChoices.setState({ blend: amount });
      if (last) drag?.preview(last.targets.map((target) => ({ ...target, amount })));
    },
    commit() {
      drag?.commit();
      ended();
    },
    cancel() {
      drag?.cancel();
      usePoseChoices.setState({ blend: start });
      ended();
    },
  };
}

export async function applyPose(chosen: LibraryPose): Promise<void> {
  clock.pause();
  const { pose, warnings } = await readPose(chosen);
  const [posed, { part, mirrored }] = [motionModel(), usePoseChoices.getState()];
  if (!posed) return;
  for (const warning of warnings) toast(showMessage(warning, chosen.file), 'warning');
  const { actor, model } = posed;
  const bones = part === 'picked' ? posed.bones : bonesOfPosePart(model, part);
  if (poseOn(model, { pose, bones, mirrored }).bones.length === 0) {
    toast(
      part === 'picked' && bones.length === 0 ? t('poses.nonePicked') : t('poses.nothingFor', { name: chosen.file }),
      'warning',
    );
    return;
  }
  const frame = clock.pause();
  const holds = useCorrection.getState().span !== undefined;
  const targets = poseTargets(shownActor(actor.id, frame), frame, { pose, bones, mirrored, holds });
  applied = { begin: blender(actor.id, frame), targets, after: situation() };
  applyAtOnce(beginBlend(), (blend) => blend);
}
