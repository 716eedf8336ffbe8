import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { type CameraState, FOV_RANGE } from '../../../document/scene-state.ts';
import { clamp } from '../../../math/numbers.ts';
import { add, alongAxes, between, lengthOf, level, minus, ORIGIN, scaled, unit, Y } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';

/** What the pilot holds down. */
export interface Controls {
  /** Rightwards, upwards and forwards, in model units a second. */
  readonly move: Vec3;
  /** The change of the camera's three angles, in radians a second. */
  readonly turn: Vec3;
}

/** A camera with weight: it gathers speed, glides to a stop, and eases into a turn or a zoom. */
export interface Flight {
  readonly camera: CameraState;
  readonly velocity: Vec3;
  /** The angles and the field of view that the camera is easing towards. */
  readonly aim: Vec3;
  readonly lens: number;
}

/** The seconds in which the velocity, the angles and the lens make up 63 % of what they lack. */
const [MOVE_LAG, TURN_LAG, LENS_LAG] = [0.16, 0.07, 0.2];
/** A longer time is flown in steps of this length, so that the path does not depend on the display's rate. */
const STEP_SECONDS = 1 / 120;
/** Looking straight up or down would turn the picture over. */
const MAX_PITCH = 1.55;

export function flightFrom(camera: CameraState): Flight {
  return { camera, velocity: ORIGIN, aim: camera.rotation, lens: camera.fov };
}

/** The camera at `eye` with these angles. Its target stays as far ahead as it was. */
export function standingAt(camera: CameraState, eye: Vec3, rotation: Vec3): CameraState {
  const { forward } = cameraFrame({ ...camera, rotation });
  return { ...camera, rotation, target: add(eye, forward, -camera.distance) };
}

/** Turns the aim by these radians. A camera that is past the vertical already may only turn back. */
export function turned(flight: Flight, by: Vec3): Flight {
  const [[pitch, yaw, roll], from] = [add(flight.aim, by), flight.aim[0]];
  const upright = 2 * Math.PI * Math.round(from / (2 * Math.PI));
  const [low, high] = [Math.min(from, upright - MAX_PITCH), Math.max(from, upright + MAX_PITCH)];
  return { ...flight, aim: [clamp(pitch, low, high), yaw, roll] };
}

/** Aims at a whole-degree field of view, which is all that a key can store. */
export function zoomed(flight: Flight, degrees: number): Flight {
  return { ...flight, lens: clamp(Math.round(flight.lens + degrees), FOV_RANGE.min, FOV_RANGE.max) };
}

function stepped(before: Flight, { move, turn }: Controls, seconds: number): Flight {
  const flight = turned(before, scaled(turn, seconds));
  const { camera, aim, lens } = flight;
  const share = (lag: number): number => 1 - Math.exp(-seconds / lag);
  const { eye, forward } = cameraFrame(camera);
  // Sideways is level even when the camera is rolled.
  const right = unit(level(cameraFrame({ ...camera, rotation: [0, camera.rotation[1], 0] }).right));
  const velocity = between(flight.velocity, alongAxes([right, Y, forward], move), share(MOVE_LAG));
  const moved = add(eye, between(flight.velocity, velocity), seconds);
  const placed = standingAt(camera, moved, between(camera.rotation, aim, share(TURN_LAG)));
  return { ...flight, velocity, camera: { ...placed, fov: camera.fov + (lens - camera.fov) * share(LENS_LAG) } };
}

export function flown(flight: Flight, controls: Controls, seconds: number): Flight {
  const steps = Math.ceil(seconds / STEP_SECONDS);
  let next = flight;
  for (let step = 0; step < steps; step++) next = stepped(next, controls, seconds / steps);
  return next;
}

/** Whether the camera has, to the eye, stopped. */
export function isAtRest({ camera, velocity, aim, lens }: Flight): boolean {
  return lengthOf(velocity) < 0.05 && lengthOf(minus(aim, camera.rotation)) < 2e-4 && Math.abs(lens - camera.fov) < 0.2;
}
