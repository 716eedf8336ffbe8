import type { CameraState } from '../../../engine/document/scene-state.ts';
import { clock } from '../../editor/state/clock.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { beginCorrecting } from '../../editor/state/keying.ts';
import { posedModel } from '../../editor/state/picked.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { beginViewDrag, useView, viewCamera } from '../../editor/view/view.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { beginHeadViewDrag } from './head-view.ts';

const numbersOf = ({ target, rotation, distance }: CameraState): number[] => [...target, ...rotation, distance];

/** As in MMD, looking around a model that is being posed leaves the shot camera alone. */
export function beginViewMove(): Drag<(start: CameraState) => CameraState> {
  const onHead = beginHeadViewDrag();
  if (onHead) return onHead;
  if (posedModel()) useView.setState({ mode: 'free', free: viewCamera() });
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
