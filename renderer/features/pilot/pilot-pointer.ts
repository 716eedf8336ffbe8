import type { PointerEvent as ReactPointerEvent } from 'react';
import { clamp, DEGREES } from '../../../engine/math/numbers.ts';
import { turned, zoomed } from '../../../engine/tools/camera/pilot/flight.ts';
import { lockAtEdge } from '../../ui/pointer-drag.ts';
import { travel } from '../../ui/scale.ts';
import { press, release, steer } from './fly.ts';
import { changePilotSettings, SPEED_RANGE, usePilotSettings } from './pilot-state.ts';

/** A drag of this many pixels turns the camera by the picture's height, so a long lens turns slowly. */
const PIXELS_PER_PICTURE = 400;
/** One notch of a mouse's wheel. */
const NOTCH = 100;

/** Turns the camera on the spot. Unlike other drags it leaves the keyboard free, to fly and to record. */
export function lookAround(down: ReactPointerEvent<HTMLElement>): void {
  down.stopPropagation();
  const [view, listening] = [down.currentTarget, new AbortController()];
  let last: PointerEvent = down.nativeEvent;
  const move = (event: PointerEvent): void => {
    const [across, downwards] = document.pointerLockElement ? [event.movementX, event.movementY] : travel(last, event);
    last = event;
    if (across === 0 && downwards === 0) return;
    lockAtEdge(view, event);
    press('pointer');
    steer((flight) => {
      const step = flight.camera.fov / DEGREES / PIXELS_PER_PICTURE;
      return turned(flight, [-downwards * step, -across * step, 0]);
    });
  };
  const end = (): void => {
    listening.abort();
    document.exitPointerLock();
    release('pointer');
  };
  const options = { capture: true, signal: listening.signal };
  view.setPointerCapture(down.pointerId);
  addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, end, options);
}

/** What a trackpad's small steps have added up to, short of a whole degree. */
let partDegrees = 0;

/** The wheel sets the speed. With Alt, and as a pinch, it zooms. */
export function wheelFlight(event: WheelEvent): void {
  event.preventDefault();
  event.stopPropagation();
  // With Shift, browsers report the wheel as turning sideways.
  const notches = clamp(((event.deltaY || event.deltaX) * (event.ctrlKey ? 10 : 1)) / NOTCH, -2, 2);
  if (event.altKey || event.ctrlKey) {
    steer((flight) => {
      partDegrees += notches * Math.max(1, flight.lens / 15);
      const degrees = Math.trunc(partDegrees);
      partDegrees -= degrees;
      return zoomed(flight, degrees);
    });
    return;
  }
  const speed = usePilotSettings.getState().pilotSpeed * 1.2 ** -notches;
  changePilotSettings({ pilotSpeed: clamp(speed, SPEED_RANGE.min, SPEED_RANGE.max) });
}
