import type { CameraState } from '../../../engine/document/scene-state.ts';
import { add, minus } from '../../../engine/math/vectors.ts';
import type { FlightSample } from '../../../engine/tools/camera/pilot/flown-views.ts';
import { attempt } from '../../base/state/toasts.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { clock, playedRange, usePlayback } from '../../editor/state/clock.ts';
import { useFlownCamera } from '../../editor/view/flown-camera.ts';
import { beginViewDrag, useView, viewCamera } from '../../editor/view/view.ts';
import { usePilot, usePilotSettings } from './pilot-state.ts';

/** One stretch of flying, which ends in one undo step or none. */
export interface Leg {
  readonly isRecorded: boolean;
  /** The camera in the world when the leg began. */
  readonly start: CameraState;
  /** Shows the camera. Returns false if the leg has run its course. */
  show(camera: CameraState): boolean;
  commit(): void;
  cancel(): void;
}

/** Flying while paused, which is a drag of the shot view. */
export function beginPlacing(): Leg {
  useView.setState({ mode: 'shot' });
  const drag = beginViewDrag();
  const start = structuredClone(viewCamera('shot'));
  let shown = start;
  return {
    ...drag,
    isRecorded: false,
    start,
    show(camera) {
      const isNew = JSON.stringify(camera) !== JSON.stringify(shown);
      // The keyed target is relative to the bone that the camera follows, if any.
      if (isNew)
        drag.preview((keyed) => ({ ...camera, target: add(keyed.target, minus(camera.target, start.target)) }));
      shown = camera;
      return true;
    },
  };
}

/** Flying during playback, which replaces the frames that are played. It lasts for one pass of a loop. */
export function beginRecording(): Leg {
  const start = structuredClone(viewCamera('shot'));
  const first = Math.floor(clock.frame);
  const samples: FlightSample[] = [{ frame: clock.frame, camera: start }];
  let reached = clock.frame;
  usePilot.setState({ recordsFrom: first });
  const finish = (): void => {
    usePilot.setState({ recordsFrom: undefined });
    useFlownCamera.setState({ camera: undefined });
  };
  return {
    isRecorded: true,
    start,
    show(camera) {
      const { frame } = clock;
      const [begin, end] = playedRange();
      // The sound's clock may step back a little, which is not the loop beginning again.
      const hasWrapped = usePlayback.getState().playing && reached - frame > Math.min(15, (end - begin) / 2);
      // After a wrap, the camera is where it would be that far past the loop's end.
      const at = hasWrapped ? end + frame - begin : frame;
      if (at > reached) samples.push({ frame: at, camera });
      reached = Math.max(reached, at);
      useFlownCamera.setState({ camera });
      return !hasWrapped;
    },
    commit() {
      finish();
      const range = [first, Math.min(Math.floor(reached), playedRange()[1])] as const;
      const { pilotSmoothing: smoothing } = usePilotSettings.getState();
      if (range[1] > first) attempt(() => runJob('camera.record', { range, samples, smoothing }));
    },
    cancel() {
      finish();
      clock.pause();
      clock.seek(first);
    },
  };
}
