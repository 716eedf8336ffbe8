import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp, median } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { ORIGIN } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { fovOf, halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { NO_FACTS } from '../../../playback/scene/shots.ts';
import { EYE_CLEARANCE } from '../framing/framing.ts';
import { type Lens, lensOf, see, withEyeAbove } from '../framing/lens.ts';
import { keysForViews, withoutCuts } from '../framing/rekey.ts';
import { sizeOfPicture } from '../framing/sizes.ts';
import { boxAround, type Spot } from '../framing/spots.ts';
import { factsOfSubject } from '../framing/subject.ts';
import { trackSubject } from '../framing/track-subject.ts';
import { entrancesIn, jumpsIn } from '../storyboard/breaks.ts';
import { type Brief, usualLength } from '../storyboard/brief.ts';
import { idOf, presentIn } from '../storyboard/casting.ts';
import type { FilmedSlot } from './film-slots.ts';
import { anglesOver, clearShare } from './one-take-angles.ts';
import { type Coverage, coverageOf, envelopeOver } from './one-take-sizes.ts';
import type { Production } from './production.ts';
import type { Seams } from './range-ends.ts';
import { lensAt } from './shot-design.ts';

/** In body heights: the least distance from the eye to the subject. */
const NEAREST = 0.7;
const TOLERANCE = 0.012;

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
      fov: fovOf(half / distance),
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
      const view = { ...tracked[step], distance: -distance, fov: fovOf(half / distance) };
      return blend(withEyeAbove(view, EYE_CLEARANCE * height + 0.1 * half), range[0] + step);
    },
  );
  const part = sizeOfPicture(lead.proxy, 2 * median(halves));
  const facts = factsOfSubject({ dancers: presentIn(cues, range).map(idOf), part });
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
