import { FRAMES_PER_SECOND, type Project } from '../engine/document/project.ts';
import { DEGREE, mean, quantile } from '../engine/math/numbers.ts';
import { framesOf } from '../engine/math/signals.ts';
import { distanceBetween } from '../engine/math/vectors.ts';
import { Evaluator } from '../engine/playback/scene/evaluator.ts';
import { shotAt, shotsOf } from '../engine/playback/scene/shots.ts';
import type { Models } from '../engine/playback/skeleton/models.ts';
import { showsScalp } from '../engine/tools/camera/director/shot-costs.ts';
import type { DanceEvent } from '../engine/tools/camera/events/dance-event.ts';
import { isHidden, isSliced } from '../engine/tools/camera/framing/group-costs.ts';
import { aspectOf, isInside, type Lens, lensOf, see } from '../engine/tools/camera/framing/lens.ts';
import { type Performance, partAt } from '../engine/tools/camera/framing/performance.ts';
import { showsPart } from '../engine/tools/camera/framing/shown.ts';
import { isDetail } from '../engine/tools/camera/framing/spots.ts';

/** A camera, with the dancers in front of it, from frame 0. */
export interface Film {
  readonly project: Project;
  readonly dancers: readonly Performance[];
  readonly lenses: readonly Lens[];
  /** Each shot's length in frames. */
  readonly lengths: readonly number[];
}

export function filmOf(project: Project, models: Models, dancers: readonly Performance[], last: number): Film {
  const evaluator = new Evaluator(project, models);
  return {
    project,
    dancers,
    lenses: framesOf([0, last], (frame) => lensOf(evaluator.camera(frame), aspectOf(project))),
    lengths: shotsOf(project).flatMap((shot) => (shot.first < last ? Math.min(last, shot.last) - shot.first + 1 : [])),
  };
}

/** The picture's height at the first dancer's head, on each frame. */
export const heightsOf = ({ lenses, dancers }: Film): number[] =>
  lenses.map((lens, frame) => Math.max(1, 2 * see(lens, partAt(dancers[0], 'head', frame)).half));

export function correlation(a: readonly number[], b: readonly number[]): number {
  const [x, y] = [a, b].map((values) => {
    const middle = mean(values);
    return values.map((value) => value - middle);
  });
  const product = (p: number[], q: number[]): number => mean(p.map((value, at) => value * q[at]));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}

/** The most shots in a row whose lengths are all within a tenth of the first one's. */
function longestRun(lengths: readonly number[]): number {
  const runFrom = (length: number, at: number): number => {
    const end = lengths.findIndex((other, index) => index > at && Math.abs(other - length) > Math.max(1, 0.1 * length));
    return (end < 0 ? lengths.length : end) - at;
  };
  return Math.max(...lengths.map(runFrom));
}

/** How a solo is cut and framed. Shares are in percent. */
export function soloMeasures(film: Film, events: readonly DanceEvent[]): Record<string, number> {
  const { project, lenses, lengths } = film;
  const [[dancer], shots] = [film.dancers, shotsOf(project)];
  const percent = (frames: readonly number[], holds: (frame: number, lens: Lens) => boolean): number =>
    100 * mean(frames.map((frame) => Number(holds(frame, lenses[frame]))));
  const all = lenses.map((_, frame) => frame);
  const during = (holds: (event: DanceEvent) => boolean): number[] =>
    events.filter(holds).flatMap(({ range }) => all.slice(range[0], range[1] + 1));
  const sees = (part: Parameters<typeof partAt>[1], frame: number): boolean =>
    isInside(see(lenses[frame], partAt(dancer, part, frame)));
  const turns = events.filter(({ kind }) => kind === 'turn');
  return {
    shots: lengths.length,
    spread: quantile(lengths, 0.9) / quantile(lengths, 0.1),
    equal: longestRun(lengths),
    headOut: percent(all, (frame) => !sees('head', frame)),
    inserts: percent(all, (frame) => isDetail(shotAt(shots, frame).size)),
    subject: percent(all, (frame, lens) => showsPart(dancer, shotAt(shots, frame).size ?? 'face', frame, lens)),
    arms: percent(
      during(({ kind, side }) => kind === 'spread' && side === 'both'),
      (frame) => !sees('leftPalm', frame) || !sees('rightPalm', frame),
    ),
    scalp: percent(all, (frame, lens) => sees('head', frame) && showsScalp(dancer, frame, lens)),
    inTurn: shots.filter(({ first }) => turns.some(({ range }) => first > range[0] && first <= range[1])).length,
  };
}

/** The percent of frames on which the edge slices a dancer, and on which a dancer hides one of the shot's subjects. */
export function groupMeasures({ project, lenses, dancers }: Film): Record<string, number> {
  const shots = shotsOf(project);
  const percent = (holds: (dancer: Performance, frame: number) => boolean): number =>
    100 * mean(lenses.map((_, frame) => Number(dancers.some((dancer) => holds(dancer, frame)))));
  const isSubject = ({ actor }: Performance, frame: number): boolean => {
    const { dancer, partners = [] } = shotAt(shots, frame);
    return [dancer, ...partners].includes(actor);
  };
  const isInsert = (frame: number): boolean => isDetail(shotAt(shots, frame).size);
  // A close-up crops its own dancer on purpose.
  const isAlone = (dancer: Performance, frame: number): boolean =>
    isSubject(dancer, frame) && !shotAt(shots, frame).partners;
  return {
    sliced: percent(
      (dancer, frame) => !isInsert(frame) && !isAlone(dancer, frame) && isSliced(dancer, frame, lenses[frame]),
    ),
    hidden: percent(
      (dancer, frame) =>
        !isInsert(frame) && isSubject(dancer, frame) && isHidden(dancer, dancers, frame, lenses[frame]),
    ),
  };
}

/** The quartiles of what a camera does. */
export function habitsOf(film: Film): string {
  const { project, lenses, lengths } = film;
  const cuts = new Set(shotsOf(project).map(({ first }) => first));
  const turns = lenses.flatMap(({ forward, up }, frame) => {
    const before = lenses[frame - 1];
    return cuts.has(frame) ? [] : Math.max(distanceBetween(forward, before.forward), distanceBetween(up, before.up));
  });
  const columns = {
    seconds: lengths.map((length) => length / FRAMES_PER_SECOND),
    height: heightsOf(film),
    side: lenses.map(({ forward: [x, , z] }) => Math.abs(Math.atan2(x, z)) / DEGREE),
    down: lenses.map(({ forward }) => -Math.asin(forward[1]) / DEGREE),
    lens: lenses.map(({ camera }) => camera.fov),
    turn: turns.map((turn) => (turn * FRAMES_PER_SECOND) / DEGREE),
  };
  return Object.entries(columns)
    .map(
      ([name, values]) => `${name} ${[0.25, 0.5, 0.75].map((share) => quantile(values, share).toFixed(1)).join(' ')}`,
    )
    .join(', ');
}

export const figuresOf = (measures: Record<string, number>): string =>
  Object.entries(measures)
    .map(([name, value]) => `${name} ${Number(value.toFixed(2))}`)
    .join(', ');
