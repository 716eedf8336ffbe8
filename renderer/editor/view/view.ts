import { create } from 'zustand';
import { keyAfter, keyAt, keyAtOrBefore } from '../../../engine/document/find-keys.ts';
import { EMPTY_PROJECT, SCENE_CLIP, trackOf } from '../../../engine/document/project.ts';
import { type CameraState, DEFAULT_CAMERA } from '../../../engine/document/scene-state.ts';
import type { Track } from '../../../engine/document/track.ts';
import { add } from '../../../engine/math/vectors.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { cameraOfKey, keyOfCamera } from '../../../engine/playback/sampling/scene-keys.ts';
import { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import { cameraParentTrack } from '../../../engine/playback/scene/shots.ts';
import { keyFor } from '../../../engine/tools/keys/set-key.ts';
import { useSettings } from '../../base/state/settings.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { livePhysics } from '../physics/live-physics.ts';
import { useAssets } from '../state/assets.ts';
import { clock } from '../state/clock.ts';
import { beginEdit, edit } from '../state/editor.ts';
import { useFocus } from '../state/focus.ts';
import { beginKeying, keyUnkeyed, shownProject } from '../state/keying.ts';
import { picturedProject } from '../state/previewed.ts';
import { leaveAlone, standIn } from '../state/shown-alone.ts';
import { useFlownCamera } from './flown-camera.ts';
import { fromAbove, movedFromAbove, showsTop, useSplit } from './split-view.ts';

/** `shot` looks through the scene's camera, and dragging edits it. `free` is a view that edits nothing. */
export type ViewMode = 'shot' | 'free';

export interface View {
  /** A split viewport shows both, and this is the half that was used last, which the keyboard acts on. */
  readonly mode: ViewMode;
  readonly free: CameraState;
}

export const useView = create<View>(() => ({ mode: 'free', free: DEFAULT_CAMERA }));

const evaluator = new Evaluator(EMPTY_PROJECT, new Map(), livePhysics);

/** The viewport's shared evaluator. The poses that it returns are overwritten when it is next used. */
export function shownEvaluator(frame: number = clock.frame): Evaluator {
  const project = picturedProject(frame);
  evaluator.update(project, useAssets.getState().models, standIn(project));
  return evaluator;
}

/** Whether the view is on the screen, alone or as half of a split viewport. */
export function showsView(mode: ViewMode): boolean {
  return useSplit.getState().viewSplit || useView.getState().mode === mode;
}

export function viewCamera(mode: ViewMode = useView.getState().mode): CameraState {
  if (mode === 'shot') return useFlownCamera.getState().camera ?? shownEvaluator().camera(clock.frame);
  const { free } = useView.getState();
  return showsTop() ? fromAbove(free) : free;
}

/** Whether the frame lies between two keys of the camera, and on none. */
function isBetweenKeys(track: Track, frame: number): boolean {
  return !keyAt(track, frame) && keyAtOrBefore(track, frame) !== undefined && keyAfter(track, frame) !== undefined;
}

/**
 * Begins a drag of the view. Each preview is given the camera as it was at the start. Between keys the whole shot
 * moves, unless `frameWholeShot` or auto-key is off, in which case the drag changes one key.
 */
export function beginViewDrag(): Drag<(start: CameraState) => CameraState> {
  const { mode, free } = useView.getState();
  if (mode === 'free') {
    return {
      preview: (move) =>
        useView.setState({ free: showsTop() ? movedFromAbove(free, move(fromAbove(free))) : move(free) }),
      commit: () => undefined,
      cancel: () => useView.setState({ free }),
    };
  }
  leaveAlone();
  const frame = clock.pause();
  const track = trackOf(shownProject(), SCENE_CLIP, 'camera');
  useFocus.setState({ subject: 'camera' });
  const { autoKey, frameWholeShot } = useSettings.getState();
  if (autoKey && frameWholeShot && isBetweenKeys(track, frame) && !keyUnkeyed(frame)) {
    const shown = cameraOfKey(sampleKey(track, frame));
    return mapDrag(beginEdit('shots.recompose'), (move) => ({
      frame,
      values: Array.from(keyOfCamera(frame, move(shown)).values),
    }));
  }
  const start = cameraOfKey(keyFor(track, frame));
  return mapDrag(beginKeying('keys.set', frame), (move) => {
    const { values } = keyOfCamera(frame, move(start));
    return { clip: SCENE_CLIP, kind: 'camera' as const, frame, values: Array.from(values) };
  });
}

/** Sets a camera key that shows what the viewport shows. */
export function keyCurrentView(): void {
  leaveAlone();
  const frame = clock.pause();
  const [{ mode }, free] = [useView.getState(), viewCamera('free')];
  const place = { clip: SCENE_CLIP, kind: 'camera', frame } as const;
  const keyed = keyUnkeyed(frame);
  if (mode === 'shot') {
    if (!keyed) edit('keys.set', place);
    return;
  }
  const followed = shownEvaluator().followedBy(cameraParentTrack(shownProject()), frame);
  const { values, flags = [] } = keyOfCamera(frame, {
    ...free,
    target: add(free.target, followed?.position ?? [0, 0, 0], -1),
  });
  edit('keys.set', { ...place, values: Array.from(values), flags: Array.from(flags) });
}
