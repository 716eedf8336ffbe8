import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { isDancer } from './is-dancer.ts';
import { type MotionRole, movingPart, roleOf } from './motion-role.ts';

/** A model with fewer bones than this, or outside this range of heights in model units, is not a character. */
const FEWEST_BONES = 15;
const [SHORTEST, TALLEST] = [5, 40];

/** Recognises a character by its size, for models whose bone names Butai does not know. */
const mayBeDancer = memoize((model: Model): boolean => {
  const { positions } = model.vertices;
  const reach = [0, 0, 0];
  for (let at = 0; at < positions.length; at++) reach[at % 3] = Math.max(reach[at % 3], Math.abs(positions[at]));
  const [side, height, depth] = reach;
  return model.bones.length >= FEWEST_BONES && height > SHORTEST && height < TALLEST && Math.max(side, depth) < height;
});

/** The actors that could play a dance. An actor without a loaded model counts if it has body or face keys. */
export function performersAmong(project: Project, actors: readonly Actor[], models: Models): Actor[] {
  const candidates = actors.filter(({ kind }) => kind === 'model');
  const hasRole = (actor: Actor, roles: readonly MotionRole[]): boolean =>
    clipsOfActor(actor).some((id) => roles.includes(roleOf(clipOf(project, id))));
  const dancers = candidates.filter((actor) => {
    const model = modelOf(models, actor);
    return model ? isDancer(model) : hasRole(actor, ['body', 'face']);
  });
  if (dancers.length > 0) return dancers;
  return candidates.filter((actor) => {
    const model = modelOf(models, actor);
    return !model || mayBeDancer(model);
  });
}

/** The actors that the keys may be for: the dancers, unless a stage or prop has more of the keyed bones and morphs. */
export function suitedActors(project: Project, candidates: readonly Actor[], models: Models, keys: Clip): Actor[] {
  const performers = performersAmong(project, candidates, models);
  const tracks = movingPart(keys).tracks.size > 0 ? movingPart(keys) : keys;
  const bound = (actor: Actor): number => {
    const model = modelOf(models, actor);
    return model ? bindClip(tracks, model).size : 0;
  };
  const scenery = candidates.filter((actor) => actor.kind === 'model' && !performers.includes(actor));
  const [ofPerformers, ofScenery] = [performers, scenery].map((actors) => Math.max(0, ...actors.map(bound)));
  const best = scenery.filter((actor) => bound(actor) === ofScenery);
  if (roleOf(keys) === 'body') return performers.length > 0 || ofScenery * 2 < tracks.tracks.size ? performers : best;
  if (performers.length === 0 || ofScenery > ofPerformers) return best;
  // A file that moves only the centre fits a dancer and a prop alike.
  return ofScenery === ofPerformers && ofScenery > 0
    ? candidates.filter((actor) => performers.includes(actor) || best.includes(actor))
    : performers;
}
