import type { ActorId } from '../../../engine/document/project.ts';
import type { EditState } from '../../../engine/tools/edit/define-edit.ts';
import { spanWeight } from '../../../engine/tools/pose/correct-track.ts';
import { type BoneTarget, blendedValue } from '../../../engine/tools/pose/hold-pose.ts';
import { readBones } from '../../../engine/tools/pose/pose-values.ts';
import { type EditParams, labelOf } from '../../../engine/tools/registry.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { clock } from './clock.ts';
import { editing, history } from './editor.ts';
import { beginCorrecting, beginKeying, shownActor } from './keying.ts';
import { useCorrection } from './workspace.ts';

/** Pauses, and returns the frame. If the span's change would not show in full there, it goes to the span's middle first. */
export function frameInSpan(): number {
  const [{ span }, now] = [useCorrection.getState(), clock.pause()];
  if (span && spanWeight(span, now) < 1) clock.seek((span.range[0] + span.range[1]) / 2);
  return clock.pause();
}

/**
 * Returns a function that begins a drag, which blends bones towards given values: at the frame, or throughout the span.
 * Each of its drags starts from the motion as it was before the first.
 */
export function blender(
  actor: ActorId,
  frame: number,
  together: EditParams<'pose.set'>['together'] = 'group',
): () => Drag<readonly BoneTarget[]> {
  const { span } = useCorrection.getState();
  if (!span) {
    const start = readBones(shownActor(actor, frame), frame);
    return () =>
      mapDrag(beginKeying('pose.set', frame), (bones) => ({
        actor,
        frame,
        bones: bones.map((target) => blendedValue(start[target.bone], target)),
        split: true,
        together,
      }));
  }
  let before: EditState | undefined;
  return () => {
    const from = before;
    if (from)
      return mapDrag(
        history.begin(labelOf('pose.hold')),
        (bones) => () => editing('pose.hold', { ...span, actor, bones })(from),
      );
    const drag = beginCorrecting('pose.hold');
    before = history.committed;
    return mapDrag(drag, (bones) => ({ ...span, actor, bones }));
  };
}
