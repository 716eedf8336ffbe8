import type { CameraState } from '../../../engine/document/scene-state.ts';
import { clock } from '../../editor/state/clock.ts';
import { focusedActor, useFocus } from '../../editor/state/focus.ts';
import { beginCorrecting } from '../../editor/state/keying.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { showsTop, useSplit } from '../../editor/view/split-view.ts';
import { beginViewDrag, useView, viewCamera } from '../../editor/view/view.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { beginHeadViewDrag } from './head-view.ts';

const numbersOf = ({ target, rotation, distance }: CameraState): number[] => [...target, ...rotation, distance];

/** Whether the current view is the top half of a split viewport. */
export function isOnTop(): boolean {
  return showsTop() && useView.getState().mode === 'free';
}

/**
 * As in MMD, looking around a model or prop that is being worked on leaves the shot camera alone. A split viewport has
 * a half for that, so its shot half always moves the camera.
 */
export function beginViewMove(): Drag<(start: CameraState) => CameraState> {
  const { viewSplit } = useSplit.getState();
  const onHead = viewSplit && useView.getState().mode === 'shot' ? undefined : beginHeadViewDrag();
  if (onHead) return onHead;
  if (focusedActor() && !viewSplit) useView.setState({ mode: 'free', free: viewCamera() });
  const { span } = useCorrection.getState();
  if (!span || useView.getState().mode === 'free') return beginViewDrag();
  clock.pause();
  useFocus.setState({ subject: 'camera' });
  const start = viewCamera();
  const from = numbersOf(start);
  return mapDrag(beginCorrecting('camera.correct'), (move) => ({
    ...span,
    offset: numbersOf(move(start)).map((value, index) => value - from[index]),
  }));
}
