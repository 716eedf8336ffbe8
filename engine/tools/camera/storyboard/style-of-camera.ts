import { InputError } from '../../../../formats/base/message.ts';
import { FRAMES_PER_SECOND, type Project } from '../../../document/project.ts';
import { lastFrameOfTrack } from '../../../document/track.ts';
import { clamp, DEGREE, mean, median, quantile, shorterArc } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add, distanceBetween, dot, level, minus } from '../../../math/vectors.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../playback/sampling/scene-keys.ts';
import { cameraTrack, hasCamera, shotsOf } from '../../../playback/scene/shots.ts';
import { type Lens, lensOf, see } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { MAX_FILMED_FRAMES } from '../framing/performance.ts';
import { type Angle, type ShotMove, type Side, STYLE, type Style } from './styles.ts';

/** In units: the picture heights that divide the sizes, on a dancer of the usual height. */
const SIZE_LIMITS = { face: 7, bust: 9.8, waist: 13, knee: 18, full: 27, wide: Infinity } as const;
/** In units. A picture whose top lies below this leaves the face out. */
const CHIN = 13.5;
/** In units: the nearest that a dancer is taken to be, and how far aside of the stage's middle a camera may look. */
const [NEAREST, STAGE] = [6, 18];
/** In seconds. A shorter shot is part of a burst. */
const FLASH = 0.4;
/** In seconds. A camera whose usual shot is longer than this counts as one take. */
const ONE_TAKE = 25;
/** In frames. A long shot is measured in pieces no longer than this, since it has several moves. */
const PIECE = 450;
const LOOKS = 5;

/** What a camera shows on one frame. Angles are in degrees. */
interface Look {
  readonly height: number;
  readonly isInsert: boolean;
  readonly pitch: number;
  readonly yaw: number;
  readonly roll: number;
  readonly lens: Lens;
}

/** The dancer is taken to be as far off as the middle of the stage, since many targets lie far behind her. */
function lookOf(lens: Lens): Look {
  const { camera, eye, forward, right, up } = lens;
  const toStage = minus([0, CHIN, 0], eye);
  const isOnStage = Math.abs(dot(toStage, right)) < STAGE && dot(toStage, forward) > NEAREST;
  const depth = isOnStage ? dot(toStage, forward) : Math.max(NEAREST, -camera.distance);
  const middle = add(eye, forward, depth);
  const { half } = see(lens, middle);
  const upright = Math.hypot(...level(forward));
  return {
    height: 2 * half,
    isInsert: upright > 0.7 && middle[1] + half / upright < CHIN,
    pitch: -Math.asin(forward[1]) / DEGREE,
    yaw: Math.atan2(forward[0], forward[2]) / DEGREE,
    roll: Math.atan2(right[1], up[1]) / DEGREE,
    lens,
  };
}

/** Each kind of move in a shot, as a multiple of the classic style's move of that kind over a shot of the same length. */
function movesIn(looks: readonly Look[], seconds: number): Record<ShotMove, number> {
  const travel = (part: 'pitch' | 'yaw' | 'roll'): number =>
    looks.slice(1).reduce((sum, look, at) => sum + Math.abs(shorterArc((look[part] - looks[at][part]) * DEGREE)), 0) /
    DEGREE;
  const [first, last] = [looks[0], looks[looks.length - 1]];
  const [growth, scale] = [Math.log(last.height / first.height), 0.78 * Math.sqrt(seconds / 1.5)];
  const isSudden = Math.abs(growth) > 0.5 && seconds < 5;
  const sideways = Math.abs(dot(minus(last.lens.camera.target, first.lens.camera.target), first.lens.right));
  return {
    push: isSudden ? 0 : -growth / 0.24 / scale,
    pull: isSudden ? 0 : growth / 0.24 / scale,
    reveal: isSudden && growth > 0 ? Infinity : 0,
    close: isSudden && growth < 0 ? Infinity : 0,
    orbit: travel('yaw') / 19 / scale,
    crane: travel('pitch') / 12 / scale,
    swing: travel('roll') / 19 / scale,
    // Most sideways movement only follows the dancer.
    truck: (0.4 * sideways) / (0.32 * first.height) / scale,
  };
}

/** Whether the shot's move speeds up or slows down markedly. */
function isEased(looks: readonly Look[]): boolean {
  const steps = looks.slice(1).map(({ lens }, at) => distanceBetween(lens.eye, looks[at].lens.eye));
  return Math.max(...steps) > 1.35 * mean(steps);
}

/** Sums the weights by name, starting each name from a trace so that the director is never left without a choice. */
function tally<Name extends string>(
  names: Record<Name, unknown>,
  found: readonly (readonly [Name, number])[],
): Record<Name, number> {
  const total = found.reduce((sum, [, weight]) => sum + weight, 0) || 1;
  const shareOf = (name: string): number =>
    found.reduce((sum, each) => sum + (each[0] === name ? each[1] : 0), 0) / total;
  return Object.fromEntries(Object.keys(names).map((name) => [name, 0.2 + 100 * shareOf(name)])) as Record<
    Name,
    number
  >;
}

/** Measures a camera's pace, sizes, angles, lenses and moves. It needs no dancer, and keeps none of the keys. */
export function styleOfCamera(project: Project): Style {
  if (!hasCamera(project)) throw new InputError(say('shot.noCamera'));
  const track = cameraTrack(project);
  const end = Math.min(MAX_FILMED_FRAMES, lastFrameOfTrack(track));
  const shots = shotsOf(project).flatMap(({ first, last }) =>
    Math.min(last, end) - first > 2 ? [[first, Math.min(last, end)]] : [],
  );
  if (shots.length === 0) throw new InputError(say('shot.nothingToLike'));
  const pieces = shots.flatMap(([first, last]) => {
    const count = Math.ceil((last - first) / PIECE);
    const frames = (last - first) / count;
    return framesOf([0, count - 1], (piece) => {
      const frameAt = (look: number): number => Math.round(first + (piece + look / (LOOKS - 1)) * frames);
      const looks = framesOf([0, LOOKS - 1], (look) =>
        lookOf(lensOf(cameraOfKey(sampleKey(track, frameAt(look))), 16 / 9)),
      );
      const moves = Object.entries(movesIn(looks, frames / FRAMES_PER_SECOND)) as [ShotMove, number][];
      return { frames, looks, move: moves.reduce((a, b) => (b[1] > a[1] ? b : a)) };
    });
  });
  const looks = pieces.flatMap(({ looks: own, frames }) => own.map((look) => ({ ...look, frames })));
  const byTime = <Name extends string>(
    names: Record<Name, unknown>,
    nameOf: (look: Look) => Name,
  ): Record<Name, number> =>
    tally(
      names,
      looks.map((look) => [nameOf(look), look.frames]),
    );
  const shareOf = (holds: (look: Look) => boolean): number =>
    mean(looks.map((look) => (holds(look) ? look.frames : 0))) / mean(looks.map(({ frames }) => frames));
  const middles = (values: readonly number[], count: number): number[] =>
    framesOf([0, count - 1], (at) => quantile(values, (at + 0.5) / count));
  const all = shots.map(([first, last]) => (last - first + 1) / FRAMES_PER_SECOND);
  const quick = mean(all.map((length) => Number(length < FLASH)));
  const lengths = quick < 0.3 ? all.filter((length) => length >= FLASH) : all;
  const [seconds, { classic }] = [median(lengths), STYLE];
  const flows = seconds > ONE_TAKE;
  const sizes = Object.keys(SIZE_LIMITS) as (keyof typeof SIZE_LIMITS)[];
  const reaches = pieces.flatMap(({ move: [, amount] }) => (amount < Infinity ? amount : []));
  const fovs = framesOf([0, end], (frame) => cameraOfKey(sampleKey(track, frame)).fov, Math.ceil(end / 500));
  return {
    sizes: byTime(classic.sizes, ({ height }) => sizes.find((size) => height < SIZE_LIMITS[size]) ?? 'wide'),
    angles: byTime(
      classic.angles,
      ({ pitch }): Angle => (pitch > 34 ? 'overhead' : pitch > 7 ? 'high' : pitch > -6.5 ? 'level' : 'low'),
    ),
    sides: byTime(
      classic.sides,
      ({ yaw }): Side => (Math.abs(yaw) < 9 ? 'front' : Math.abs(yaw) < 36 ? 'quarter' : 'profile'),
    ),
    gestures: tally(
      classic.gestures,
      pieces.map(({ move: [name] }) => [name, 1]),
    ),
    rolled: Math.min(1, 1.3 * shareOf(({ roll }) => Math.abs(roll) > 4)),
    eased: mean(pieces.map((piece) => Number(isEased(piece.looks)))),
    lenses: middles(fovs, 9).map((fov) => clamp(fov, 8, 68)),
    reach: reaches.length > 0 ? clamp(median(reaches), 0.1, 3) : classic.reach,
    // The drive varies the lengths too, so a little of their spread is left to it.
    lengths: middles(lengths, 10).map((length) => clamp(length / seconds, 0.1, 6) ** 0.85),
    inserts: Math.min(
      0.15,
      shareOf(({ isInsert }) => isInsert),
    ),
    bursts: Math.min(0.6, 2 * quick),
    accents: 0,
    flows,
    seconds: flows ? 3 : Math.max(0.5, seconds),
  };
}
