import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp, DEGREE, mean, median, mix } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { between, distanceBetween, dot, minus, ORIGIN, vec3Of } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { NO_FACTS } from '../../../playback/scene/shots.ts';
import { EYE_CLEARANCE } from '../framing/framing.ts';
import { type Lens, lensOf, see, withEyeAbove } from '../framing/lens.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { keysForViews, withoutCuts } from '../framing/rekey.ts';
import { sizeOfPicture } from '../framing/sizes.ts';
import { boxAround, type Spot } from '../framing/spots.ts';
import { factsOfSubject } from '../framing/subject.ts';
import { trackSubject } from '../framing/track-subject.ts';
import { entrancesIn, jumpsIn } from '../storyboard/breaks.ts';
import { type Brief, usualLength } from '../storyboard/brief.ts';
import { presentIn, singersIn } from '../storyboard/casting.ts';
import { cutPoints } from '../storyboard/cut-points.ts';
import { levelOver } from '../storyboard/drive.ts';
import type { FilmedSlot } from './film-slots.ts';
import { crowding } from './group-costs.ts';
import { type Coverage, coverageOf, envelopeOver } from './one-take-sizes.ts';
import type { Production } from './production.ts';
import type { Seams } from './range-ends.ts';
import { isTooClose, showsScalp } from './shot-costs.ts';
import { lensAt, PITCHES, YAWS } from './shot-design.ts';

/** In body heights: the least distance from the eye to the subject. */
const NEAREST = 0.7;
/** In frames: the least and the most time that the camera takes from one angle to the next. */
const [QUICKEST, SLOWEST] = [75, 300];
const TRIES = 16;
const TOLERANCE = 0.012;

type ViewAt = (step: number, rotation: Vec3) => CameraState;

/** The fraction of the way from the target to the eye that is clear of scenery. */
function clearShare({ clearance }: Production, view: CameraState, lead: Performance, frame: number): number {
  const [{ eye, forward }, head] = [cameraFrame(view), partAt(lead, 'head', frame)];
  const skipped = Math.min(0.9, (0.3 * lead.proxy.height) / distanceBetween(head, eye));
  const clear = clearance(between(head, eye, skipped), minus(eye, forward), frame);
  return clear < 1 ? 0.8 * mix(skipped, 1, clear) : 1;
}

/** The camera's rotation on each frame. It heads for a new angle on each phrase, further where the song is strong. */
function anglesOver(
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
          return (
            2 * Math.max(0, 0.6 + dot(lens.forward, partAt(lead, 'gaze', frame))) +
            8 * Number(showsScalp(lead, frame, lens)) +
            40 *
              Number(
                isTooClose(production, lead, frame, {
                  ...lens,
                  eye: [lens.eye[0], Math.max(lens.eye[1], lead.proxy.height / 4), lens.eye[2]],
                }),
              ) +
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

/** Half the height of the smallest picture that holds the spots, or of the planned one if that is taller. */
function halfFor({ heights, spotsAt }: Coverage, step: number, rotation: Vec3, aspect: number): number {
  const axes = cameraFrame({ target: ORIGIN, rotation, distance: -1, fov: 30, orthographic: false });
  const { reach } = boxAround(spotsAt(step), axes);
  // What is nearer than the middle looks larger.
  return Math.max(heights[step] / 2, 1.16 * reach[1] + 0.1 * reach[2], (1.22 * reach[0]) / aspect + 0.25 * reach[2]);
}

/** How far the spots reach beyond a margin inside the picture, as a fraction of half the picture. */
function overreach(lens: Lens, spots: readonly Spot[]): number {
  const reaches = spots.map(({ at, radius }) => {
    const { x, y, half } = see(lens, at);
    return Math.max(Math.abs(x) + (1.5 * radius) / half / lens.aspect, Math.abs(y) + radius / half);
  });
  return clamp(Math.max(...reaches) - 0.95, 0, 1);
}

/** Films a range as one travelling shot. */
export function flow(
  production: Production,
  brief: Brief,
  range: FrameRange,
  blend: Seams['blend'] = (view) => view,
): FilmedSlot {
  const [{ performance: lead }] = presentIn(brief.cues, range);
  const [{ aspect, style }, { cues }, { height }] = [production, brief, lead.proxy];
  const calm = clamp(0.35 * usualLength(brief), 16, 50);
  const coverage = coverageOf(brief, lead, range, calm);
  const viewOf = (rotation: Vec3, half: number, target: Vec3 = ORIGIN): CameraState => {
    const distance = Math.max(NEAREST * height, half / halfTangent(Math.round(lensAt(style, 0.5))));
    return {
      target,
      rotation,
      distance: -distance,
      fov: (2 * Math.atan(half / distance)) / DEGREE,
      orthographic: false,
    };
  };
  const rotations = anglesOver(production, brief, lead, range, (step, rotation) => {
    const view = viewOf(rotation, halfFor(coverage, step, rotation, aspect));
    return { ...view, target: boxAround(coverage.spotsAt(step), cameraFrame(view)).middle };
  });
  const lacks = rotations.map(
    (rotation, step) => halfFor(coverage, step, rotation, aspect) - coverage.heights[step] / 2,
  );
  let halves = envelopeOver(lacks, calm / 2).map((lack, step) => coverage.heights[step] / 2 + lack);
  const track = (): CameraState[] =>
    trackSubject(
      rotations.map((rotation, step) => viewOf(rotation, halves[step])),
      aspect,
      coverage.spotsAt,
      (step) => [clamp(0.3 * rotations[step][1], -0.2, 0.2) * Math.min(1, aspect / 2), 0],
    );
  // Tracking ignores perspective, so the picture is widened wherever somebody near the eye reaches out of it.
  const excess = envelopeOver(
    track().map((view, step) => overreach(lensOf(view, aspect), coverage.spotsAt(step))),
    calm / 2,
  );
  halves = halves.map((half, step) => half * (1 + 1.2 * excess[step]));
  const tracked = track();
  // Where a wall is in the way, the camera comes nearer with a wider lens, and keeps its framing.
  const blocked = framesOf(range, (frame) => 1 - clearShare(production, tracked[frame - range[0]], lead, frame), 6);
  const views = Array.from(
    envelopeOver(
      tracked.map((_, step) => blocked[Math.round(step / 6)]),
      calm,
    ),
    (share, step) => {
      const half = halves[step];
      const distance = Math.max((1 - share) * -tracked[step].distance, NEAREST * height, half / halfTangent(75));
      const view = { ...tracked[step], distance: -distance, fov: (2 * Math.atan(half / distance)) / DEGREE };
      return blend(withEyeAbove(view, EYE_CLEARANCE * height + 0.1 * half), range[0] + step);
    },
  );
  const part = sizeOfPicture(lead.proxy, 2 * median(halves));
  const facts = factsOfSubject({ dancers: presentIn(cues, range).map(({ performance }) => performance.actor), part });
  const hidden = views.some((view, step) => step % 30 === 0 && clearShare(production, view, lead, range[0] + step) < 1);
  return { range, hidden, take: { ...NO_FACTS, ...facts, camera: withoutCuts(keysForViews(views, TOLERANCE)) } };
}

/** Films a range with a camera that travels through it, and cuts only where a dancer appears, vanishes or jumps to another place. */
export function oneTake(
  production: Production,
  brief: Brief,
  [first, last]: FrameRange,
  progress: (frame: number) => void,
  blend?: Seams['blend'],
): FilmedSlot[] {
  const breaks = [...jumpsIn(brief.cues, [first, last]), ...entrancesIn(brief.cues, [first, last])];
  const starts = [first];
  for (const frame of breaks.sort((a, b) => a - b)) if (frame - starts[starts.length - 1] > 1) starts.push(frame);
  return starts.map((start, index) => {
    const range: FrameRange = [start, (starts[index + 1] ?? last + 1) - 1];
    progress(start);
    return flow(production, brief, range, blend);
  });
}
