import { withActor, withFace } from '../../document/actors.ts';
import type { Clip } from '../../document/clip.ts';
import { isBlankFace, NO_FACE } from '../../document/face.ts';
import { keyedRangesOfActor } from '../../document/keyed-ranges.ts';
import { plainClipOf } from '../../document/layers.ts';
import { addToLibrary } from '../../document/library.ts';
import {
  type Actor,
  clipIdOf,
  clipOf,
  findActor,
  lastFrameOfActor,
  type Project,
  withClip,
} from '../../document/project.ts';
import { standInModel, withStrays } from '../../playback/body/stand-in.ts';
import { arrangeKeys } from '../../playback/mixing/arrange-keys.ts';
import { mixMotion, playLayers } from '../../playback/mixing/mix.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bakeMotion } from '../reduce/bake-motion.ts';
import type { Fitted, Progress } from '../reduce/refit.ts';
import { withFaceKeys } from './bake-face.ts';

export interface FlattenOptions {
  /** Bakes only this frame's pose, and keys it on frame 0. */
  readonly frame?: number;
  readonly progress?: Progress;
}

/** Bakes the actor's layers into one clip that plays the same. A single plain strip returns its own clip. */
export function flatten(
  project: Project,
  models: Models,
  actor: Actor,
  { frame, progress }: FlattenOptions = {},
): Fitted {
  const plain = plainClipOf(actor.layers);
  if (plain !== undefined) return { clip: clipOf(project, plain), error: 0 };
  const own = modelOf(models, actor) ?? standInModel();
  const onOwn = playLayers(own, project.clips, actor.layers);
  const active = onOwn.flatMap(({ strips }) => strips.map(({ clip }) => clip));
  const model = withStrays(own, active);
  // Played layers are bound to a model, so they must be rebuilt if bones or morphs were added.
  const layers = model === own ? onOwn : playLayers(model, project.clips, actor.layers);
  const mix = mixMotion(model, layers);
  const name = [...new Set(active.map((clip) => clip.name).filter(Boolean))].join(' + ');
  const { modelName } = active.find((clip) => clip.modelName) ?? {};
  const keys = arrangeKeys(model, layers, (track) => frame === undefined || track.kind === 'parent');
  const { fit } = active.find((clip) => clip.fit) ?? {};
  const guess = { ...keys, name, ...(fit && { fit }), ...(modelName && { modelName }) };
  if (frame !== undefined) return bakeMotion({ model, motion: (_, into) => mix(frame, into), last: 0, guess });
  const keyed = keyedRangesOfActor(project, actor);
  return bakeMotion({ model, motion: mix, last: lastFrameOfActor(project, actor), guess, keyed, progress });
}

/** Adds `clip` to the library and makes it all that the actor plays. The old clips stay in the library. */
export function withOnlyClip(project: Project, actor: Actor, clip: Clip): Project {
  const [added, id] = addToLibrary(project, clip);
  return withActor(added, actor.id, { layers: [{ strips: [{ clip: id }] }], open: id });
}

/** Flattens an actor's layers and face if needed, so that its open clip is all that it plays. */
export function withFlatActor(
  project: Project,
  models: Models,
  actor: Actor,
  options?: FlattenOptions,
): [Project, Actor] {
  const plain = plainClipOf(actor.layers);
  if (plain === clipIdOf(actor) && isBlankFace(actor.face)) return [project, actor];
  const clip = withFaceKeys(flatten(project, models, actor, options).clip, project, models, actor, options?.frame);
  const keyed =
    plain === undefined
      ? withOnlyClip(project, actor, clip)
      : withActor(withClip(project, plain, clip), actor.id, { open: plain });
  const flat = withFace(keyed, actor.id, NO_FACE);
  return [flat, findActor(flat, actor.id) ?? actor];
}
