import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Animation, Capture } from '../../../formats/capture/capture.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { FOV_RANGE } from '../../document/scene-state.ts';
import type { Track } from '../../document/track.ts';
import { clamp, DEGREE, median } from '../../math/numbers.ts';
import { eulerOfQuat } from '../../math/rotations.ts';
import { add, cross, dot, lengthOf, minus, scaled, unit, vec3At } from '../../math/vectors.ts';
import { rotationOfAxes } from './aim-rotations.ts';
import { denseTrack } from './keyer.ts';
import { frameCountOf, nodePlayer } from './play-nodes.ts';
import { sampleChannel } from './sample-channel.ts';

/** The usual position of a dancer's chest, and the limits on the distance to the target, in model units. */
const SUBJECT: Vec3 = [0, 12, 0];
const DISTANCES = [10, 200] as const;

/** The cameras that the animation moves, directly or through an ancestor. */
export function movingCameras({ nodes }: Capture, { channels }: Animation): number[] {
  const moving = new Set(channels.flatMap(({ node, path }) => (path === 'weights' ? [] : node)));
  for (const [node, { parent }] of nodes.entries()) if (moving.has(parent)) moving.add(node);
  return [...moving].filter((node) => nodes[node].lens).sort((a, b) => a - b);
}

/** A key on every frame. A glTF camera has no target, so one is placed at the median depth of `SUBJECT`. */
export function capturedCameraTrack(capture: Capture, animation: Animation, node: number, matrix: Float64Array): Track {
  const { lens = { yfov: 30 * DEGREE } } = capture.nodes[node];
  const play = nodePlayer(capture, animation, [node], matrix);
  const views = Array.from({ length: frameCountOf(animation) }, (_, frame) => {
    const world = play(frame).get(node) ?? [];
    return { eye: vec3At(world, 12), up: unit(vec3At(world, 4)), forward: unit(scaled(vec3At(world, 8), -1)) };
  });
  const depths = views.map(({ eye, forward }) => dot(minus(SUBJECT, eye), forward));
  const depth = clamp(median(depths), ...DISTANCES);
  // For an orthographic camera, MMD's distance is the width of the picture.
  const distance = 'yfov' in lens ? depth : 2 * lens.halfWidth * lengthOf(vec3At(matrix, 0));
  const zoom = animation.channels.findLast((channel) => channel.node === node && channel.path === 'yfov');
  const yfov = Float64Array.of('yfov' in lens ? lens.yfov : 30 * DEGREE);
  const values = new Float32Array(views.length * 8);
  let angles: Vec3 | undefined;
  views.forEach(({ eye, up, forward }, frame) => {
    angles = eulerOfQuat(rotationOfAxes(cross(up, forward), up), angles);
    if (zoom) sampleChannel(zoom, frame / FRAMES_PER_SECOND, yfov);
    const fov = clamp(Math.round(yfov[0] / DEGREE), FOV_RANGE.min, FOV_RANGE.max);
    values.set([...add(eye, forward, distance), ...scaled(angles, -1), -distance, fov], frame * 8);
  });
  const finite = values.map((value) => (Number.isFinite(value) ? value : 0));
  return denseTrack('camera', '', finite, ['yfov' in lens ? 0 : 1]);
}
