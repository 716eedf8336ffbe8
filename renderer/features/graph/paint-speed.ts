import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { lastFrameOfTrack } from '../../../engine/document/track.ts';
import { inverse, multiply, quatOfEuler } from '../../../engine/math/rotations.ts';
import { vec3At } from '../../../engine/math/vectors.ts';
import { cameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import { cameraOfKey } from '../../../engine/playback/sampling/scene-keys.ts';
import { cutFrames } from '../../../engine/playback/scene/cuts.ts';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { frameOfX, type TimeView } from '../../editor/state/time-view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { type GraphTrack, trackReader } from './channels.ts';
import { t } from './messages.ts';

const STEP_PIXELS = 2;
const HEIGHT_FRACTION = 0.45;

/** A track's position and rotation. The camera's position is that of its eye. */
function placeOf({ track }: GraphTrack, values: Float64Array): { position: Vec3; rotation: Quat } {
  const angles = vec3At(values, 3);
  if (track.kind === 'camera') {
    const { eye } = cameraFrame(cameraOfKey({ frame: 0, values }));
    return { position: eye, rotation: quatOfEuler([-angles[0], -angles[1], -angles[2]]) };
  }
  const rotates = track.kind === 'bone' || track.kind === 'accessory';
  return { position: vec3At(values, 0), rotation: quatOfEuler(rotates ? angles : [0, 0, 0]) };
}

/** Samples speed in units and degrees per second. A cut counts as zero speed. */
function speedReader(of: GraphTrack): (frame: number) => [number, number] {
  const read = trackReader(of);
  const cuts = new Set(of.track.kind === 'camera' ? cutFrames(of.track) : []);
  // The camera holds still between keys one frame apart, so it is measured over whole frames.
  const span = of.track.kind === 'camera' ? 1 : 0.25;
  return (frame) => {
    const start = Math.floor(frame / span) * span;
    if (start < 0 || start >= lastFrameOfTrack(of.track) || cuts.has(start + 1)) return [0, 0];
    const [a, b] = [placeOf(of, read(start)), placeOf(of, read(start + span))];
    const [x, y, z, w] = multiply(b.rotation, inverse(a.rotation));
    const degrees = (Math.atan2(Math.hypot(x, y, z), Math.abs(w)) * 360) / Math.PI;
    const distance = Math.hypot(...a.position.map((value, axis) => b.position[axis] - value));
    return [(distance * FRAMES_PER_SECOND) / span, (degrees * FRAMES_PER_SECOND) / span];
  };
}

/** Draws a track's linear and angular speed as two filled curves along the bottom, each on its own scale. */
export function paintSpeed(
  context: CanvasRenderingContext2D,
  view: TimeView,
  of: GraphTrack,
  { width, height }: Size,
): void {
  const read = speedReader(of);
  const speeds = Array.from({ length: Math.ceil(width / STEP_PIXELS) + 1 }, (_, step) =>
    read(frameOfX(view, step * STEP_PIXELS)),
  );
  let line = 0;
  for (const [part, color] of [COLORS.accent, COLORS.violet].entries()) {
    const most = speeds.reduce((best, speed) => Math.max(best, speed[part]), 0);
    if (most < 1e-3) continue;
    context.beginPath();
    context.moveTo(0, height);
    for (const [step, speed] of speeds.entries())
      context.lineTo(step * STEP_PIXELS, height * (1 - (HEIGHT_FRACTION * speed[part]) / most));
    context.lineTo(width, height);
    context.fillStyle = `${color}38`;
    context.fill();
    context.fillStyle = color;
    context.textAlign = 'right';
    context.fillText(
      t(part === 0 ? 'graph.moveSpeed' : 'graph.turnSpeed', { speed: Number(most.toPrecision(3)) }),
      width - 6,
      height - 9 - 13 * line++,
    );
  }
}
