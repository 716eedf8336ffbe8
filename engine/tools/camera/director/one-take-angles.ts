import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp, DEGREE, mean } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { between, distanceBetween, dot, vec3Of } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { crowding } from '../framing/group-costs.ts';
import { type Lens, lensOf } from '../framing/lens.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { type Brief, usualLength } from '../storyboard/brief.ts';
import { singersIn } from '../storyboard/casting.ts';
import { cutPoints } from '../storyboard/cut-points.ts';
import { levelOver } from '../storyboard/drive.ts';
import type { Production } from './production.ts';
import { clearSight, isTooClose, showsScalp } from './shot-costs.ts';
import { PITCHES, YAWS } from './shot-design.ts';

/** In frames: the least and the most time that the camera takes from one angle to the next. */
const [QUICKEST, SLOWEST] = [75, 300];
const TRIES = 16;

type ViewAt = (step: number, rotation: Vec3) => CameraState;

/** The fraction of the way from the target to the eye that is clear of scenery. */
export function clearShare(production: Production, view: CameraState, lead: Performance, frame: number): number {
  const clear = clearSight(production, lead, 'head', frame, cameraFrame(view));
  return clear < 1 ? 0.8 * clear : 1;
}

/** The camera's rotation on each frame. It heads for a new angle on each phrase, further where the song is strong. */
export function anglesOver(
  production: Production,
  brief: Brief,
  lead: Performance,
  range: FrameRange,
  viewAt: ViewAt,
): Vec3[] {
  const [{ style, performances }, { cues, seed }, [first, last]] = [production, brief, range];
  const usual = clamp(1.8 * usualLength(brief), QUICKEST, SLOWEST);
  const stops = [...cutPoints(cues, { ...style, lengths: [0.7, 1, 1.4] }, usual, range, seed).starts, last];
  const path: Vec3[] = [];
  stops.forEach((stop, index) => {
    const [random, start, from] = [randomOf(seed, stop, 6), stops[index - 1] ?? stop, path.at(-1)];
    const drive = levelOver(cues.drive, start, stop);
    const watched = singersIn(cues, [start, stop]).map(({ performance }) => performance);
    const along = (to: Vec3, frame: number): Vec3 =>
      between(from ?? to, to, (frame - start) / Math.max(1, stop - start));
    const costOf = (to: Vec3): number => {
      const speed = from ? (distanceBetween(from, to) * FRAMES_PER_SECOND) / Math.max(1, stop - start) / DEGREE : 0;
      const troubles = framesOf(
        [start, stop],
        (frame) => {
          const lens = lensOf(viewAt(frame - first, along(to, frame)), production.aspect);
          // The eye is lifted off the floor later, so only the dancers can be too close.
          const lifted: Lens = {
            ...lens,
            eye: [lens.eye[0], Math.max(lens.eye[1], lead.proxy.height / 4), lens.eye[2]],
          };
          return (
            2 * Math.max(0, 0.6 + dot(lens.forward, partAt(lead, 'gaze', frame))) +
            8 * Number(showsScalp(lead, frame, lens)) +
            40 * Number(isTooClose(production, lead, frame, lifted)) +
            15 * crowding(performances, watched, frame, lens) +
            6 * (1 - clearShare(production, lens.camera, lead, frame))
          );
        },
        20,
      );
      return mean(troubles) + (from ? Math.log((speed + 0.5) / (style.reach * (2 + 14 * drive))) ** 2 : 0);
    };
    const tries = Array.from({ length: TRIES }, (_, tried) => {
      const [angle, side] = [random.pick({ ...style.angles, overhead: 0 }), random.pick(style.sides)];
      const roll = stop < last && random.chance(2 * style.rolled * drive) ? random.sign() * random.between(4, 12) : 0;
      const degrees = [-random.between(...PITCHES[angle]), random.sign() * random.between(...YAWS[side]), roll];
      const to = vec3Of((axis) => degrees[axis] * DEGREE);
      return { to, cost: costOf(to) + 0.06 * tried };
    });
    const { to } = tries.reduce((a, b) => (b.cost < a.cost ? b : a));
    for (let frame = first + path.length; frame <= stop; frame++) path.push(along(to, frame));
  });
  const axes = [0, 1, 2].map((axis) =>
    blurred(
      path.map((rotation) => rotation[axis]),
      usual / 5,
    ),
  );
  return path.map((_, step) => vec3Of((axis) => axes[axis][step]));
}
