import * as z from 'zod/mini';
import { InputError } from '../../../../formats/base/message.ts';
import type { Project } from '../../../document/project.ts';
import { FOV_RANGE } from '../../../document/scene-state.ts';
import { SUBJECT_PARTS } from '../../../document/shot-facts.ts';
import { movesParam } from '../../../document/shot-schemas.ts';
import { clamp, mean, mix, nearAngle } from '../../../math/numbers.ts';
import { fitLine, framesOf } from '../../../math/signals.ts';
import { between } from '../../../math/vectors.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import type { Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { fitFor } from '../fit/shot-fit.ts';
import { frontOf } from '../framing/angles.ts';
import { aspectOf, lensOf, see } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { onStage, performancesOf } from '../framing/performance.ts';
import { middleOf } from '../framing/spots.ts';
import { subjectOf } from '../framing/subject.ts';
import { type Composition, trackingKeys, usualHalf } from '../framing/tracking-shot.ts';
import { done, findShot } from '../takes/shot-row.ts';
import { castFor, framingParams } from './frame-dancers.ts';
import { reshot, THROUGH_SHOT } from './reshoot.ts';
import { isWhip, movesOf, withMoves, withoutMoves } from './restack.ts';

const within = (least: number, most: number): z.ZodMiniNumber<number> =>
  z.number().check(z.minimum(least), z.maximum(most));
const [MAX_SCALE, MAX_PLACE, MAX_ANGLE] = [50, 6, 1000];
const angle = within(-MAX_ANGLE, MAX_ANGLE);

/** The number of moments at which a preset records its shot. */
const SAMPLES = 32;

/** A shot, described by how it shows its subject, so that it suits any dancer, length and aspect ratio. */
export const presetParam = z.object({
  part: z.enum(SUBJECT_PARTS),
  bone: z.optional(z.string()),
  /** In order of `time`, which runs from 0 to 1. The Y angle counts from the subject's front. */
  views: z
    .array(
      z.object({
        time: within(0, 1),
        rotation: z.readonly(z.tuple([angle, angle, angle])),
        fov: within(FOV_RANGE.min, FOV_RANGE.max),
        scale: within(1 / MAX_SCALE, MAX_SCALE),
        place: z.readonly(z.tuple([within(-MAX_PLACE, MAX_PLACE), within(-MAX_PLACE, MAX_PLACE)])),
      }),
    )
    .check(z.minLength(1), z.maxLength(2 * SAMPLES)),
  moves: movesParam,
});

export type ShotPreset = z.infer<typeof presetParam>;

/** A steady change of place is the camera's doing, and is kept. Any other is the dancer's, and is averaged away. */
function steadyPart(times: readonly number[], places: readonly number[]): number[] {
  const { value, slope, miss } = fitLine(times, places);
  const isSteady = Math.abs(slope) > 0.5 && Math.sqrt(Math.abs(miss)) < 0.15 * Math.abs(slope);
  return times.map((time) => clamp(isSteady ? value + slope * time : mean(places), -MAX_PLACE, MAX_PLACE));
}

export function presetOf(start: Project, models: Models, shot: Shot): ShotPreset {
  const [project, range, aspect] = [withoutMoves(start, shot), [shot.first, shot.last] as const, aspectOf(start)];
  const { part, bone, dancers: who } = subjectOf(project, models, shot);
  if (!part) throw new InputError(say('shot.noSubject'));
  const dancers = onStage(performancesOf(project, models, range, { dancers: who, bone, samples: SAMPLES }), range);
  const evaluator = new Evaluator(project, models);
  const frames = framesOf(range, (frame) => frame, dancers[0].step);
  const times = frames.map((frame) => (frame - shot.first) / Math.max(1, shot.last - shot.first));
  const lenses = frames.map((frame) => lensOf(evaluator.camera(frame), aspect));
  const seen = lenses.map((lens, at) => see(lens, middleOf(dancers, part, frames[at], lens)));
  const [xs, ys] = (['x', 'y'] as const).map((axis) =>
    steadyPart(
      times,
      seen.map((point) => clamp(point[axis], -MAX_PLACE, MAX_PLACE)),
    ),
  );
  const beyondTarget = mean(seen.map(({ depth }, at) => depth + lenses[at].camera.distance));
  const half = usualHalf({ dancers, range, aspect }, part, (step) => evaluator.camera(shot.first + step));
  const front = nearAngle(frontOf(dancers, range, part), lenses[0].camera.rotation[1]);
  const views = lenses.map(({ camera: { rotation, fov, distance }, tangent }, at) => ({
    time: times[at],
    rotation: [rotation[0], rotation[1] - front, rotation[2]] as const,
    fov: clamp(fov, FOV_RANGE.min, FOV_RANGE.max),
    scale: clamp(((beyondTarget - distance) * tangent) / half, 1 / MAX_SCALE, MAX_SCALE),
    place: [xs[at], ys[at]] as const,
  }));
  // A whip belongs to a cut, and a punch-in takes the beats of wherever it lands.
  const moves = movesOf(start, shot).filter((move) => !isWhip(move));
  return { part, bone, views, moves: moves.map(({ beats: _, ...move }) => move) };
}

export function compositionAt({ views }: ShotPreset, time: number, front: number): Composition {
  const to = views.find((view) => view.time >= time) ?? views[views.length - 1];
  const from = views[Math.max(0, views.indexOf(to) - 1)];
  const t = to.time > from.time ? clamp((time - from.time) / (to.time - from.time), 0, 1) : 1;
  const [pitch, yaw, roll] = between(from.rotation, to.rotation, t);
  return {
    rotation: [pitch, yaw + front, roll],
    fov: mix(from.fov, to.fov, t),
    scale: mix(from.scale, to.scale, t),
    place: [mix(from.place[0], to.place[0], t), mix(from.place[1], to.place[1], t)],
  };
}

/** Films the shot's frames as a preset does. The shot keeps its name and its whips. */
export const applyPreset = defineEdit({
  id: 'shots.preset',
  label: 'Apply a shot preset',
  params: z.extend(z.pick(framingParams, { frame: true, actor: true, partners: true }), { preset: presetParam }),
  ...THROUGH_SHOT,
  run(state, { frame, preset, ...who }, models) {
    const { project: start, shot } = findShot(state, frame);
    const [{ part, bone }, range] = [preset, [shot.first, shot.last] as const];
    const { dancers, facts } = castFor(start, models, range, { ...who, size: part, bone });
    const front = frontOf(dancers, range, part);
    const keys = trackingKeys({ dancers, range, aspect: aspectOf(start) }, part, (step) =>
      compositionAt(preset, step / Math.max(1, shot.last - shot.first), front),
    );
    const { project, fit } = fitFor(start, models, dancers[0].actor);
    // A shot that passes over its subject, as a rise from the feet does, cannot be judged by it.
    const tentative = preset.views.some(({ place }) => Math.max(...place.map(Math.abs)) > 0.85);
    const unmoved = reshot(
      project,
      { ...shot, ...facts, tentative, fit, angles: undefined, intended: undefined },
      keys,
    );
    const moves = shot.first < shot.last ? [...preset.moves, ...movesOf(start, shot).filter(isWhip)] : [];
    return done(state, withMoves(unmoved, models, shot, moves));
  },
});
