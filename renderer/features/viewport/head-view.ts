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
let attached: { readonly earlier: View; readonly model: Model; readonly head: number; camera: CameraState } | undefined;

function followHead(): void {
  const posed = useWorkspace.getState().workspace === 'face' ? posedModel() : undefined;
  if (!posed) {
    const earlier = attached?.earlier;
    attached = undefined;
    if (earlier) useView.setState(earlier);
    return;
  }
  const { actor, model } = posed;
  if (attached?.model !== model) {
    attached = {
      earlier: attached?.earlier ?? useView.getState(),
      model,
      head: headBone(model),
      camera: faceCamera(model),
    };
    useView.setState({ mode: 'free' });
  }
  const pose = shownEvaluator().pose(actor, clock.frame);
  const head = pose && attached.head >= 0 ? transformAt(pose, attached.head) : IDENTITY;
  useView.setState({ free: carriedCamera(attached.camera, head, pose?.scale) });
}

for (const source of [clock, useEditor, useUnkeyed, useAssets, useFocus, useWorkspace]) source.subscribe(followHead);

export function isOnHead(): boolean {
  return attached !== undefined;
}

/** The Face workspace's default view. Undefined in other workspaces. */
export function headView(): CameraState | undefined {
  return attached && faceCamera(attached.model);
}

/** Begins moving the view around the head. Returns undefined unless the view follows the head. */
export function beginHeadViewDrag(): Drag<(start: CameraState) => CameraState> | undefined {
  const current = attached;
  if (!current) return undefined;
  const start = current.camera;
  const show = (camera: CameraState): void => {
    current.camera = camera;
    followHead();
  };
  useView.setState({ mode: 'free' });
  return { preview: (move) => show(move(start)), commit: () => undefined, cancel: () => show(start) };
}
