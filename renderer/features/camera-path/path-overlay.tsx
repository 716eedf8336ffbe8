import type { PointerEvent, ReactNode } from 'react';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { selectKey, uniteSelections } from '../../../engine/document/selection.ts';
import { trackId } from '../../../engine/document/track.ts';
import { add, cross, dot } from '../../../engine/math/vectors.ts';
import { cameraOfKey, keyOfCamera } from '../../../engine/playback/sampling/scene-keys.ts';
import { cameraTrack } from '../../../engine/playback/scene/shots.ts';
import { moveEnd } from '../../../engine/tools/camera/path/move-ends.ts';
import { keyFor } from '../../../engine/tools/keys/set-key.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { clock } from '../../editor/state/clock.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { beginKeying, shownProject } from '../../editor/state/keying.ts';
import { PICTURE_SOURCES } from '../../editor/view/picture-sources.ts';
import { inBasis, minus, type Screen, screenOf } from '../../editor/view/screen.ts';
import { viewCamera } from '../../editor/view/view.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, offsetOf, travel } from '../../ui/scale.ts';
import { t } from './messages.ts';
import { paintCamera, paintCameraPath } from './paint-path.ts';
import { type Handle, handleAt, handlesOf, shownPaths, usePathPointer } from './path-scene.ts';

const SOURCES = [...PICTURE_SOURCES, useEditor, usePathPointer];
/** Below this sine of the viewing angle, the floor is too nearly edge-on to drag along. */
const MIN_SLANT = 0.15;

/** Converts a drag in pixels to a world offset of `point`: in the view plane, or horizontally if `level`. */
function moveOf(screen: Screen, point: Vec3, pixels: readonly [number, number], level: boolean): Vec3 {
  const away = cross(screen.right, [0, 1, 0]);
  const [origin = [0, 0], ...steps] = [point, add(point, screen.right), add(point, screen.up)].map((each) =>
    screen.project(each),
  );
  const [right, up] = inBasis(pixels, minus(steps[0] ?? [1, 0], origin), minus(steps[1] ?? [0, 1], origin));
  const across = add(add([0, 0, 0], screen.right, right), screen.up, up);
  if (!level) return across;
  const ray = screen.orthographic ? screen.forward : add(add(point, across), screen.eye, -1);
  const isSteep =
    Math.abs(ray[1]) > MIN_SLANT * Math.hypot(...ray) &&
    (screen.orthographic || ray[1] * (point[1] - screen.eye[1]) > 0);
  if (isSteep) return add(across, ray, -across[1] / ray[1]);
  return add([across[0], 0, across[2]], away, (up * Math.sign(dot(away, screen.forward))) / MIN_SLANT / 2);
}

function dragHandle({ key, end }: Handle, screen: Screen, press: PointerEvent): PointerDrag {
  const { frame } = key;
  const start = cameraOfKey(keyFor(cameraTrack(shownProject()), frame));
  const drag = beginKeying('keys.set', frame);
  usePathPointer.setState({ held: { frame, end } });
  const ending = (finish: () => void) => (): void => {
    usePathPointer.setState({ held: undefined, hover: undefined });
    finish();
  };
  return {
    move(event) {
      const by = moveOf(screen, key[end], travel(press, event), event.ctrlKey || event.metaKey);
      const { values } = keyOfCamera(frame, moveEnd(start, event.shiftKey ? 'both' : end, by));
      drag.preview({ clip: SCENE_CLIP, kind: 'camera', frame, values: Array.from(values) });
    },
    commit: ending(drag.commit),
    cancel: ending(drag.cancel),
  };
}

/** Pressing a handle seeks to its key, so that the inset shows what is being changed. */
function onPointerDown(press: PointerEvent): void {
  if (press.button !== 0 || press.altKey) return;
  const screen = screenOf(viewCamera('free'), boxOf(press.currentTarget));
  const handle = handleAt(handlesOf(shownPaths(), screen), offsetOf(press));
  if (!handle) return;
  press.stopPropagation();
  clock.pause();
  clock.seek(handle.key.frame);
  const key = selectKey(SCENE_CLIP, trackId('camera'), handle.key.frame);
  followPointer(press, {
    begin: () => dragHandle(handle, screen, press),
    click: () => history.select(press.shiftKey ? uniteSelections(history.committed.selection, key) : key),
  });
}

/** The path, the frustum and the keys' handles. */
export function Path(): ReactNode {
  const onPointerMove = (event: PointerEvent): void =>
    usePathPointer.setState({ hover: event.buttons === 0 ? offsetOf(event) : undefined });
  return (
    <Canvas
      paint={paintCameraPath}
      sources={SOURCES}
      role="img"
      aria-label={t('viewport.cameraPath')}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerLeave={() => usePathPointer.setState({ hover: undefined })}
    />
  );
}

export function Frustum(): ReactNode {
  return <Canvas paint={paintCamera} sources={PICTURE_SOURCES} className="frustum" aria-hidden />;
}
