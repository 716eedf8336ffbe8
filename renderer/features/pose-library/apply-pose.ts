import { create } from 'zustand';
import type { PlayedActor } from '../../../engine/tools/edit/played.ts';
import { foldPose } from '../../../engine/tools/pose/fold-pose.ts';
import type { BoneTarget } from '../../../engine/tools/pose/hold-pose.ts';
import { poseTargets } from '../../../engine/tools/pose/library-pose.ts';
import { poseOn } from '../../../engine/tools/pose/pose-edits.ts';
import { bonesOfPosePart, droppedBones, type PosePart } from '../../../engine/tools/pose/pose-parts.ts';
import { sameInputs } from '../../../formats/base/memoize.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { blender, frameInSpan } from '../../editor/state/blending.ts';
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

/** The bones that a click would pose, and from which side. */
function aim(): string {
  const { part, mirrored } = usePoseChoices.getState();
  return `${part === 'picked' ? motionModel()?.bones : part} ${mirrored}`;
}

interface Applied {
  readonly begin: () => Drag<readonly BoneTarget[]>;
  readonly targets: readonly BoneTarget[];
  readonly aim: string;
  /** The dancer before a run of whole poses, so that trying one that is turned does not turn the next. */
  readonly before?: PlayedActor;
  after: unknown[];
}

let applied: Applied | undefined;

const justApplied = (): Applied | undefined =>
  applied && sameInputs(applied.after, situation()) ? applied : undefined;

/** The dancer and the time for which Blend was set. */
let blendedAt: unknown[] = [];

function place(): unknown[] {
  const posed = motionModel();
  return [posed?.actor.id, posed?.model, useCorrection.getState().span ?? clock.frame];
}

/** Blend returns to 100% for another dancer, frame or span. */
export function resetStaleBlend(): void {
  if (usePoseChoices.getState().blend !== 1 && !sameInputs(blendedAt, place())) usePoseChoices.setState({ blend: 1 });
}

/** Begins moving the Blend slider, which also blends the pose that has just been applied. */
export function beginBlend(): Drag<(start: number) => number> {
  const { blend: start } = usePoseChoices.getState();
  const last = applied?.aim === aim() ? justApplied() : undefined;
  const drag = last?.begin();
  const ended = (): void => {
    if (last) last.after = situation();
  };
  return {
    preview(change) {
      const amount = change(start);
      blendedAt = place();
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

function tellOfDropped({ file }: LibraryPose, names: readonly string[]): void {
  const bones = names.slice(0, 4).join(', ') + (names.length > 4 ? ', …' : '');
  if (names.length > 0) toast(t('poses.dropped', { name: file, count: names.length, bones }));
}

export async function applyPose(chosen: LibraryPose): Promise<void> {
  clock.pause();
  const { pose, warnings } = await readPose(chosen);
  const [posed, { part, mirrored }] = [motionModel(), usePoseChoices.getState()];
  if (!posed) return;
  for (const warning of warnings) toast(showMessage(warning, chosen.file), 'warning');
  const { actor, model } = posed;
  const bones = part === 'picked' ? posed.bones : bonesOfPosePart(model, part);
  if (poseOn(model, { pose: foldPose(model, pose), bones, mirrored }).bones.length === 0) {
    toast(
      part === 'picked' && bones.length === 0 ? t('poses.nonePicked') : t('poses.nothingFor', { name: chosen.file }),
      'warning',
    );
    return;
  }
  const frame = frameInSpan();
  const holds = useCorrection.getState().span !== undefined;
  const played = shownActor(actor.id, frame);
  const before = part === 'body' ? (justApplied()?.before ?? played) : undefined;
  const targets = poseTargets(played, frame, { pose, bones, mirrored, holds, before });
  applied = { begin: blender(actor.id, frame), targets, aim: aim(), before, after: situation() };
  resetStaleBlend();
  // At 0% the click would do nothing.
  applyAtOnce(beginBlend(), (blend) => (blend < 0.005 ? 1 : blend));
  if (part !== 'picked') tellOfDropped(chosen, droppedBones(model, pose, part, mirrored));
}
