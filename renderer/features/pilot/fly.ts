import { type Flight, flightFrom, flown, isAtRest } from '../../../engine/tools/camera/pilot/flight.ts';
import { useSettings } from '../../base/state/settings.ts';
import { reportError } from '../../base/state/toasts.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { controlsOf } from './controls.ts';
import { beginPlacing, beginRecording, type Leg } from './legs.ts';
import { usePilotSettings } from './pilot-state.ts';

/** While paused, the controls must rest this long before the camera's new place becomes an undo step. */
const REST_MS = 400;
/** A recording may end in mid-flight, so the controls then do nothing for this long, and until they are let go. */
const DEAF_MS = 700;
/** A window that was frozen for longer does not throw the camera far away. */
const MAX_STEP_MS = 1000;

/** The keys that are down, and 'pointer' while the view is being dragged. */
const held = new Set<string>();
let isFast = false;
let current: { readonly leg: Leg; flight: Flight; time: number } | undefined;
let [lastInput, request] = [-Infinity, 0];
let deafSince: number | undefined;

/** Flies up to this instant. In slow playback the camera is slowed too, so its speed is that of the finished video. */
function advance(): void {
  if (!current) return;
  const { leg, flight, time } = current;
  current.time = performance.now();
  const seconds =
    (Math.min(MAX_STEP_MS, current.time - time) / 1000) * (leg.isRecorded ? usePlayback.getState().speed : 1);
  const controls = controlsOf(held, isFast, usePilotSettings.getState().pilotSpeed, flight.camera.fov);
  current.flight = flown(flight, controls, seconds);
}

/** Ends the leg in progress. Returns false if there is none. */
export function endLeg(how: 'commit' | 'cancel' = 'commit'): boolean {
  if (!current) return false;
  const { leg, flight } = current;
  current = undefined;
  cancelAnimationFrame(request);
  if (leg.isRecorded || how === 'cancel') deafSince = performance.now();
  // A paused camera is put where it was heading, so that a quick flick is not cut short.
  if (how === 'commit' && !leg.isRecorded) leg.show(flown(flight, controlsOf(new Set(), false, 0, 0), 2).camera);
  leg[how]();
  return true;
}

function tick(): void {
  if (!current) return;
  advance();
  const { leg, flight } = current;
  const rests = held.size === 0 && isAtRest(flight) && performance.now() - lastInput > REST_MS;
  try {
    if (!leg.show(flight.camera) || (rests && !leg.isRecorded)) endLeg();
    else request = requestAnimationFrame(tick);
  } catch (error) {
    endLeg('cancel');
    reportError(error);
  }
}

function begin(leg: Leg): void {
  current = { leg, flight: flightFrom(leg.start), time: performance.now() };
  request = requestAnimationFrame(tick);
}

/** Changes the flight, which begins if need be: a recording during playback, unless auto-key is off. */
export function steer(change: (flight: Flight) => Flight = (flight) => flight): void {
  lastInput = performance.now();
  if (held.size === 0 && lastInput - (deafSince ?? 0) > DEAF_MS) deafSince = undefined;
  if (deafSince !== undefined) return;
  if (!current)
    begin(usePlayback.getState().playing && useSettings.getState().autoKey ? beginRecording() : beginPlacing());
  advance();
  if (current) current.flight = change(current.flight);
}

export function press(control: string): void {
  steer();
  held.add(control);
}

/** Lets go of one control, or of all. */
export function release(control?: string): void {
  if (control !== undefined && !held.has(control)) return;
  advance();
  lastInput = performance.now();
  if (control === undefined) held.clear();
  else held.delete(control);
}

export function setFast(next: boolean): void {
  if (next !== isFast) advance();
  isFast = next;
}

/** Plays and records from the playhead, or stops doing so. */
export function toggleRecording(): void {
  if (current?.leg.isRecorded) return void clock.pause();
  endLeg();
  clock.play();
  deafSince = undefined;
  begin(beginRecording());
}

usePlayback.subscribe(({ playing }, before) => {
  if (playing === before.playing || !current) return;
  // The recording runs up to the frame on which playback stopped.
  if (current.leg.isRecorded) {
    advance();
    current.leg.show(current.flight.camera);
  }
  endLeg();
});
clock.onSeek(() => endLeg());
