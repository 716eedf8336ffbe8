import { InputError, type Message } from '../../../../formats/base/message.ts';
import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { Model } from '../../../../formats/pmx/model.ts';
import { atScale } from '../../../document/actors.ts';
import { putKeys, shiftTrack, sliceTrack, withOnlyKeys } from '../../../document/change-keys.ts';
import { joinKeys } from '../../../document/columns.ts';
import { frameFrom, keysIn } from '../../../document/find-keys.ts';
import type { ActorId, Project, StageSettings } from '../../../document/project.ts';
import { assetKey, SCENE_CLIP, withTrack } from '../../../document/project.ts';
import type { ShotFit, SubjectFacts } from '../../../document/shot-facts.ts';
import { endOfScene } from '../../../document/stray-keys.ts';
import { lastFrameOfTrack } from '../../../document/track.ts';
import { TRACK_LAYOUTS } from '../../../document/track-kinds.ts';
import { framesOf } from '../../../math/signals.ts';
import { ORIGIN } from '../../../math/vectors.ts';
import { standInModel } from '../../../playback/body/stand-in.ts';
import { legScale } from '../../../playback/fitting/fit-feet.ts';
import { modelOfBody } from '../../../playback/fitting/fitted-motion.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import {
  cameraParentTrack,
  cameraTrack,
  endOfShots,
  hasCamera,
  type Shot,
  shotsOf,
  withShotNotes,
} from '../../../playback/scene/shots.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { travelOf, withTravel } from '../../fit/stored-body.ts';
import { aspectOf, lensOf } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { dancersOf, type Performance, requirePerformances } from '../framing/performance.ts';
import { isDetail } from '../framing/spots.ts';
import { factsOfSubject } from '../framing/subject.ts';
import { fitShot } from './fit-shot.ts';
import { harmlessFit } from './harmless-fit.ts';
import { subjectOfOriginal } from './original-subject.ts';
import { standingOf } from './others-shot.ts';
import type { BodySwap } from './refit-views.ts';
import { fitFor, isSameBody } from './shot-fit.ts';

/** The scene as it was when a shot was made. */
interface Source {
  readonly project: Project;
  readonly models: Models;
  readonly evaluator: Evaluator;
  readonly swaps: readonly BodySwap[];
}

export interface FitOptions {
  /** The model that imported shots were made for. By default, one with Miku's proportions. */
  readonly from?: Model;
  /** The dancer to fit the shots to. By default the first. */
  readonly actor?: ActorId;
  /** The aspect ratio that imported shots were made for. By default 16:9. */
  readonly fromAspect?: number;
  /** The output size to fit the shots to. It becomes the project's size. */
  readonly size?: Pick<StageSettings, 'width' | 'height'>;
  /** The motion was fitted outside this project, so its travel has already been scaled since the camera was made. */
  readonly danceIsFitted?: boolean;
  progress?(fraction: number): void;
}

/**
 * Refits each shot to show this dancer, at this aspect ratio, as it showed the dancer that it was made for. No shot's
 * faults get worse. Locked shots are kept, as are shots already made for this dancer and aspect ratio.
 */
export function fitCamera(
  start: Project,
  models: Models,
  options: FitOptions = {},
): { project: Project; notes: Message[] } {
  if (!hasCamera(start)) throw new InputError(say('shot.noCamera'));
  const [whole, end] = [cameraTrack(start), endOfScene(start)];
  if (lastFrameOfTrack(whole) > end && frameFrom(whole, 0) <= end) {
    // Stray keys are never rendered, so they are left unchanged.
    const filmed = sliceTrack(whole, [0, end]);
    const { project, notes } = fitCamera(withTrack(start, SCENE_CLIP, filmed), models, options);
    const strays = keysIn(whole, [[end + 1, lastFrameOfTrack(whole)]]);
    const isSame = cameraTrack(project) === filmed;
    return { project: withTrack(project, SCENE_CLIP, isSame ? whole : putKeys(cameraTrack(project), strays)), notes };
  }
  const { from = standInModel(), fromAspect = 16 / 9, size } = options;
  const resizes = size && (size.width !== start.stage.width || size.height !== start.stage.height);
  const sized = resizes ? { ...start, stage: { ...start.stage, ...size } } : start;
  const actor = dancersOf(sized, models).find(({ id }) => options.actor === undefined || id === options.actor);
  const [model, { project, fit }] = [modelOf(models, actor), fitFor(sized, models, actor?.id)];
  if (!actor?.asset || !model || !fit) throw new InputError(say('shot.noDancer'));

  const shots = shotsOf(project);
  const others = new Map(shots.map((shot) => [shot, standingOf(project, models, shot, actor.id)]));
  const isFitted = (shot: Shot): boolean =>
    (others.get(shot) === 'holds' || isSameBody(shot.fit, fit)) &&
    Math.abs((shot.fit?.aspect ?? 0) - fit.aspect) < 1e-6;
  const wanted = new Set(shots.filter((shot) => !shot.locked && !isFitted(shot)));
  const locked = shots.filter((shot) => shot.locked && !isFitted(shot)).length;
  const notes = [say(wanted.size > 0 || locked > 0 ? 'shot.fitted' : 'shot.fittedAlready', { count: wanted.size })];
  if (locked > 0) notes.push(say('shot.keptLocked', { count: locked }));
  if (wanted.size === 0) return { project: sized, notes };

  const range = [0, endOfShots(project)] as const;
  const dancers = requirePerformances(project, models, range, {
    progress: (fraction) => options.progress?.(fraction / 3),
  });
  const travel = travelOf(project, actor) ?? (options.danceIsFitted ? legScale(from, model) : 1);
  const key = assetKey(actor.asset);
  const sources = new Map<string, Source>();
  /** Rebuilds the scene as it was when the shot was made. */
  const sourceOf = (own: ShotFit | undefined): Source => {
    const name = `${own?.body} ${own?.travel} ${own?.scale}`;
    const known = sources.get(name);
    if (known) return known;
    const body = own?.body === fit.body ? model : ((own && modelOfBody(start, own.body)) ?? from);
    const [then, using] = [
      withTravel(atScale(project, actor, own?.scale), actor, (own?.travel ?? 1) / (own ? fit.travel : travel)),
      new Map(models).set(key, { model: body }),
    ];
    const [was] = requirePerformances(then, using, range, { dancers: [actor.id] });
    const source = {
      project: then,
      models: using,
      evaluator: new Evaluator(then, using),
      swaps: dancers.map((to) => ({ to, from: to.actor === actor.id ? was : to })),
    };
    sources.set(name, source);
    return source;
  };

  const evaluator = new Evaluator(project, models);
  const [track, parent] = [splitAt(cameraTrack(project), 0), cameraParentTrack(project)];
  const subjects = new Map<Shot, SubjectFacts>();
  const parts = shots.map((shot) => {
    const { first, last } = shot;
    options.progress?.((1 + (2 * first) / (range[1] + 1)) / 3);
    // The view holds after the last key, so a camera that is shorter than the dance is not extended.
    const span = [first, lastFrameOfTrack(track) > first ? Math.min(last, lastFrameOfTrack(track)) : last] as const;
    if (!wanted.has(shot)) return keysIn(track, [span]);
    const source = sourceOf(others.get(shot) === 'holds' ? fit : shot.fit);
    const old = framesOf([first, last], (frame) =>
      lensOf(source.evaluator.camera(frame), shot.fit?.aspect ?? fromAspect),
    );
    const carried = framesOf([first, last], (frame): Vec3 => evaluator.followedBy(parent, frame)?.position ?? ORIGIN);
    const own = shiftTrack(sliceTrack(track, span), -first);
    const { subject, isSteady } = subjectOfOriginal(shot, source.swaps, old);
    if (isSteady) subjects.set(shot, factsOfSubject(subject));
    const isOnBone = subject.part === 'bone' && shot.size === 'bone';
    const detail = isDetail(subject.part) && (isOnBone || subject.part !== 'bone') ? subject.part : undefined;
    const withBone = (scene: Pick<Source, 'project' | 'models'>, { actor: id }: Performance): Performance =>
      requirePerformances(scene.project, scene.models, [first, last], { dancers: [id], bone: shot.bone })[0];
    const swaps = source.swaps.map((swap) =>
      isOnBone ? { from: withBone(source, swap.from), to: withBone({ project, models }, swap.to) } : swap,
    );
    const filmed = swaps.filter(({ to }) => subject.dancers.includes(to.actor));
    const fitted = fitShot(own, {
      carried,
      swaps,
      filmed,
      detail,
      first,
      old: old.slice(0, span[1] - first + 1),
      aspect: fit.aspect,
    });

    const aspects = { now: fit.aspect, before: aspectOf(start) };
    const harmless = harmlessFit(own, fitted, { first, carried, detail, lead: filmed[0].to, dancers, aspects });
    return keysIn(shiftTrack(harmless, first));
  });
  const keys = withOnlyKeys(track, joinKeys(TRACK_LAYOUTS.camera, parts));
  const fitOf = (shot: Shot): ShotFit => (shot.fit && others.get(shot) ? { ...shot.fit, aspect: fit.aspect } : fit);
  const noted = shots.map((shot) => (wanted.has(shot) ? { ...shot, ...subjects.get(shot), fit: fitOf(shot) } : shot));
  return { project: withShotNotes(withTrack(project, SCENE_CLIP, keys), noted), notes };
}
