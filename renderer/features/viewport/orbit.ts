import type { PointerEvent as ReactPointerEvent } from 'react';
import type { CameraState } from '../../../engine/document/scene-state.ts';
import { add } from '../../../engine/math/vectors.ts';
import { cameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../engine/playback/sampling/scene-keys.ts';
import type { Size } from '../../ui/canvas.tsx';
import { followPointer } from '../../ui/pointer-drag.ts';
import { travel } from '../../ui/scale.ts';
import { beginViewMove, isOnTop } from './view-move.ts';

const RADIANS_PER_PIXEL = 0.006;
/** Near the target the camera moves as if it were this far away, so that it can pass through. */
const MIN_REACH = 3;
/** Wheel events or key repeats closer together than this make one undo step. */
const PAUSE_MS = 400;
/** A key orbits by five degrees, and pans by a fortieth of the picture's height. */
const KEY_PIXELS = Math.PI / 36 / RADIANS_PER_PIXEL;
const KEY_BOX = { width: 70 * KEY_PIXELS, height: 40 * KEY_PIXELS };

export type ViewMove = 'orbit' | 'pan' | 'dolly';

/** `amount` above 0 backs away, in proportion to the distance. */
function dolly(camera: CameraState, amount: number): CameraState {
  // asinh is logarithmic far from the target, and linear close to it.
  const place = Math.asinh(camera.distance / MIN_REACH) - amount;
  return amount === 0 ? camera : { ...camera, distance: MIN_REACH * Math.sinh(Math.max(-12, Math.min(12, place))) };
}

function moved(camera: CameraState, move: ViewMove, dx: number, dy: number, box: Size): CameraState {
  if (move === 'dolly') return dolly(camera, (dy - dx) * 0.005);
  const [pitch, yaw, roll] = camera.rotation;
  if (move === 'orbit' && !isOnTop())
    return { ...camera, rotation: [pitch - dy * RADIANS_PER_PIXEL, yaw - dx * RADIANS_PER_PIXEL, roll] };
  const reach = Math.max(MIN_REACH, Math.abs(camera.distance));
  const unitsPerPixel = camera.orthographic ? reach / box.width : (2 * reach * halfTangent(camera.fov)) / box.height;
  const { right, up } = cameraFrame(camera);
  return { ...camera, target: add(add(camera.target, right, -dx * unitsPerPixel), up, dy * unitsPerPixel) };
}

/** Maps mouse buttons as MMD does. The left button also works with Alt, for trackpads, or if `leftIsFree`. */
export function viewMoveOf(press: ReactPointerEvent, leftIsFree: boolean): ViewMove | undefined {
  if (press.button === 1) return 'pan';
  if (press.button !== 2 && !(press.button === 0 && (press.altKey || leftIsFree))) return undefined;
  return press.shiftKey ? 'pan' : press.ctrlKey || press.metaKey ? 'dolly' : 'orbit';
}

export function dragView(press: ReactPointerEvent, move: ViewMove, box: DOMRect): void {
  followPointer(press, {
    begin() {
      const drag = beginViewMove();
      return {
        ...drag,
        move: (event) => drag.preview((start) => moved(start, move, ...travel(press, event), box)),
      };
    },
  });
}

let run: { readonly name: string; step(amount: number): void } | undefined;

/** Treats a burst of wheel events or key repeats as one drag, which a pause or any other input ends. */
function stepView(name: string, amount: number, move: (start: CameraState, total: number) => CameraState): void {
  if (run?.name !== name) {
    const drag = beginViewMove();
    const listening = new AbortController();
    let [total, timer] = [0, 0];
    const end = (): void => {
      clearTimeout(timer);
      listening.abort();
      if (run === own) run = undefined;
      drag.commit();
    };
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', end, options);
    addEventListener('keydown', ({ repeat }) => repeat || end(), options);
    const own = {
      name,
      step(by: number) {
        total += by;
        drag.preview((start) => move(start, total));
        clearTimeout(timer);
        timer = window.setTimeout(end, PAUSE_MS);
      },
    };
    run = own;
  }
  run.step(amount);
}

export function wheelView(event: WheelEvent): void {
  event.preventDefault();
  // A pinch arrives as small wheel events with Ctrl.
  stepView('wheel', Math.max(-0.2, Math.min(0.2, event.deltaY * (event.ctrlKey ? 0.01 : 0.001))), dolly);
}

/** Moves the view as a short drag in that direction would. */
export function nudgeView(move: ViewMove, across: number, down: number): void {
  stepView([move, across, down].join(), KEY_PIXELS, (start, total) =>
    moved(start, move, across * total, down * total, KEY_BOX),
  );
}
