import { withActor } from '../../document/actors.ts';
import type { Clip } from '../../document/clip.ts';
import { keyedRangesOfActor } from '../../document/keyed-ranges.ts';
import { plainClipOf } from '../../document/layers.ts';
import { addToLibrary } from '../../document/library.ts';
import { type Actor, clipIdOf, clipOf, findActor, lastFrameOfActor, type Project } from '../../document/project.ts';
import { standInModel, withStrays } from '../../playback/body/stand-in.ts';
import { arrangeKeys } from '../../playback/mixing/arrange-keys.ts';
import { mixMotion, playLayers } from '../../playback/mixing/mix.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bakeMotion } from '../reduce/bake-motion.ts';
import type { Fitted, Progress } from '../reduce/refit.ts';

export interface FlattenOptions {
  /** Only the pose of this frame is wanted, and it is keyed on frame 0. */
  readonly frame?: number;
  readonly progress?: Progress;
}

/** One clip that plays as the actor's layers do. A plain strip's is its own clip. */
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
  const heard = onOwn.flatMap(({ strips }) => strips.map(({ clip }) => clip));
  const model = withStrays(own, heard);
  // A played strip is bound to its model, so added bones and morphs mean playing it anew.
  const layers = model === own ? onOwn : playLayers(model, project.clips, actor.layers);
  const mix = mixMotion(model, layers);
  const name = [...new Set(heard.map((clip) => clip.name).filter(Boolean))].join(' + ');
  const { modelName } = heard.find((clip) => clip.modelName) ?? {};
  const keys = arrangeKeys(model, layers, (track) => frame === undefined || track.kind === 'parent');
  const { fit } = heard.find((clip) => clip.fit) ?? {};
  const guess = { ...keys, name, ...(fit && { fit }), ...(modelName && { modelName }) };
  if (frame !== undefined) return bakeMotion({ model, motion: (_, into) => mix(frame, into), last: 0, guess });
  const keyed = keyedRangesOfActor(project, actor);
  return bakeMotion({ model, motion: mix, last: lastFrameOfActor(project, actor), guess, keyed, progress });
}

/** The actor plays `clip` alone, as a new clip of the library. Its old clips stay there. */
export function withOnlyClip(project: Project, actor: Actor, clip: Clip): Project {
  const [added, id] = addToLibrary(project, clip);
  return withActor(added, actor.id, { layers: [{ strips: [{ clip: id }] }], open: id });
}

/** The same scene, in which the actor's open clip is all that it plays. */
export function withFlatActor(
  project: Project,
  models: Models,
  actor: Actor,
  options?: FlattenOptions,
): [Project, Actor] {
  const plain = plainClipOf(actor.layers);
  if (plain === clipIdOf(actor)) return [project, actor];
  const flat =
    plain === undefined
      ? withOnlyClip(project, actor, flatten(project, models, actor, options).clip)
      : withActor(project, actor.id, { open: plain });
  return [flat, findActor(flat, actor.id) ?? actor];
}
