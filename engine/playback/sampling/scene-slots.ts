/** The camera, light and shadow of a frame, in reusable objects that each frame overwrites. */

import type { CameraState, LightState, ShadowState } from '../../document/scene-state.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { sampleFlag, sampleValues } from './sample-track.ts';

type Triple = [number, number, number];
type Slot<State> = { -readonly [Key in keyof State]: State[Key] extends readonly number[] ? Triple : State[Key] };

export type CameraSlot = Slot<CameraState>;
export type LightSlot = Slot<LightState>;
export type ShadowSlot = Slot<ShadowState>;

// Starts with fractions, so that the JavaScript engine stores the array's numbers unboxed.
const triple = (): Triple => [0.5, 0.5, 0.5];

export function cameraSlot(): CameraSlot {
  return { target: triple(), rotation: triple(), distance: 0.5, fov: 0.5, orthographic: false };
}

export function lightSlot(): LightSlot {
  return { color: triple(), direction: triple() };
}

export function shadowSlot(): ShadowSlot {
  return { mode: 0, distance: 0.5 };
}

const values = new Float64Array(TRACK_LAYOUTS.camera.values);

function copyTriples(first: Triple, second: Triple): void {
  for (let i = 0; i < 3; i++) {
    first[i] = values[i];
    second[i] = values[3 + i];
  }
}

export function sampleCamera(track: Track, frame: number, into: CameraSlot): CameraSlot {
  sampleValues(track, frame, values);
  copyTriples(into.target, into.rotation);
  into.distance = values[6];
  into.fov = values[7];
  into.orthographic = sampleFlag(track, frame) !== 0;
  return into;
}

export function sampleLight(track: Track, frame: number, into: LightSlot): LightSlot {
  sampleValues(track, frame, values);
  copyTriples(into.color, into.direction);
  return into;
}

export function sampleShadow(track: Track, frame: number, into: ShadowSlot): ShadowSlot {
  sampleValues(track, frame, values);
  into.mode = sampleFlag(track, frame);
  into.distance = values[0];
  return into;
}
