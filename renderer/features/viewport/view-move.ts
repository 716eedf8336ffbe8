import type { CameraState } from '../../../engine/animation/scene-state.ts';
import { clock } from '../../state/clock.ts';
import { useFocus } from '../../state/focus.ts';
import { beginCorrecting } from '../../state/keying.ts';
import { posedModel } from '../../state/picked.ts';
import { beginViewDrag, useView, viewCamera } from '../../state/view.ts';
import { useCorrection } from '../../state/workspace.ts';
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
