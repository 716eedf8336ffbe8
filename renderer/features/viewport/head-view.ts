import type { CameraState } from '../../../engine/document/scene-state.ts';
import { IDENTITY, transformAt } from '../../../engine/math/transform.ts';
import { carriedCamera, faceCamera, headBone } from '../../../engine/tools/pose/head-camera.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { posedModel } from '../../editor/state/picked.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { shownEvaluator, useView, type View } from '../../editor/view/view.ts';
import type { Drag } from '../../ui/drag.ts';

/** In the Face workspace the free view follows the head bone. `camera` is in the head's space. */
let riding: { readonly earlier: View; readonly model: Model; readonly head: number; camera: CameraState } | undefined;

function followHead(): void {
  const posed = useWorkspace.getState().workspace === 'face' ? posedModel() : undefined;
  if (!posed) {
    const earlier = riding?.earlier;
    riding = undefined;
    if (earlier) useView.setState(earlier);
    return;
  }
  const { actor, model } = posed;
  if (riding?.model !== model) {
    riding = {
      earlier: riding?.earlier ?? useView.getState(),
      model,
      head: headBone(model),
      camera: faceCamera(model),
    };
    useView.setState({ mode: 'free' });
  }
  const pose = shownEvaluator().pose(actor, clock.frame);
  const head = pose && riding.head >= 0 ? transformAt(pose, riding.head) : IDENTITY;
  useView.setState({ free: carriedCamera(riding.camera, head) });
}

for (const source of [clock, useEditor, useUnkeyed, useAssets, useFocus, useWorkspace]) source.subscribe(followHead);

export function isOnHead(): boolean {
  return riding !== undefined;
}

/** The Face workspace's default view. Undefined in other workspaces. */
export function headView(): CameraState | undefined {
  return riding && faceCamera(riding.model);
}

/** Begins moving the view around the head. Returns undefined unless the view follows the head. */
export function beginHeadViewDrag(): Drag<(start: CameraState) => CameraState> | undefined {
  const ride = riding;
  if (!ride) return undefined;
  const start = ride.camera;
  const show = (camera: CameraState): void => {
    ride.camera = camera;
    followHead();
  };
  useView.setState({ mode: 'free' });
  return { preview: (move) => show(move(start)), commit: () => undefined, cancel: () => show(start) };
}
