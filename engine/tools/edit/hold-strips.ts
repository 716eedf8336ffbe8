import type { Model } from '../../../formats/pmx/model.ts';
import { withActor } from '../../document/actors.ts';
import { type ClipId, lastFrameOfClip } from '../../document/clip.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { type Layer, plainClipOf, type Strip, stripsOf } from '../../document/layers.ts';
import { mixedActors } from '../../document/library.ts';
import { type Actor, type ActorId, clipIdOf, clipOf, findActor, type Project } from '../../document/project.ts';
import { selectedRanges } from '../../document/selection.ts';
import { keyCount } from '../../document/track.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { composeGround, createGround, type Ground, groundBetween, UP } from '../../playback/mixing/ground.ts';
import { playLayer } from '../../playback/mixing/mix.ts';
import { rootReader } from '../../playback/mixing/pass.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import type { EditState } from './define-edit.ts';
import { isOpenEnded } from './key-home.ts';

/** Sets an actor's layers. Returns the same project if none changed, so that running jobs see no change. */
export function withHeldLayers(project: Project, actor: Actor, layers: readonly Layer[]): Project {
  return layers.every((layer, index) => layer === actor.layers[index])
    ? project
    : withActor(project, actor.id, { layers });
}

/** In a mix, a strip keeps its length when its clip's last key moves. */
export function withStripLengths(before: Project, after: Project): Project {
  return after.actors.reduce((project, actor) => {
    if (plainClipOf(actor.layers) !== undefined) return project;
    const untouched = new Set(stripsOf(findActor(before, actor.id)?.layers ?? []));
    const pinned = (strip: Strip): Strip => {
      const [old, now] = [before.clips.get(strip.clip), after.clips.get(strip.clip)];
      if (!untouched.has(strip) || strip.to !== undefined || !old || !now || old === now) return strip;
      const last = lastFrameOfClip(old);
      return old.tracks.size === 0 || last === lastFrameOfClip(now) ? strip : { ...strip, to: last };
    };
    const layers = actor.layers.map((layer) => {
      const strips = isOpenEnded(layer) ? layer.strips : layer.strips.map(pinned);
      return strips.every((strip, index) => strip === layer.strips[index]) ? layer : { ...layer, strips };
    });
    return withHeldLayers(project, actor, layers);
  }, after);
}

/** The tolerance for a strip's root transform, in model units and radians. */
const UNMOVED = 1e-6;

/** The root transform that placement or continuation adds to each of a layer's strips, if any. */
export function startsOf(model: Model, project: Project, layer: Layer, isBottom: boolean): (Ground | undefined)[] {
  return playLayer(model, project.clips, layer, isBottom).strips.map(({ start }) => start);
}

/** Adjusts each strip's `place` so that its root transform matches `starts`. */
export function withLayerInPlace(
  model: Model,
  after: Project,
  now: Layer,
  isBottom: boolean,
  starts: readonly (Ground | undefined)[],
): Layer {
  let layer = now;
  for (const [place, start] of starts.entries()) {
    const played = start && playLayer(model, after.clips, layer, isBottom).strips[place];
    const moved = played?.start;
    if (!start || !moved || start.every((part, at) => Math.abs(part - moved[at]) < UNMOVED)) continue;
    const root = rootReader(model, played.motion, UP)(played.time.at);
    const wanted = composeGround(createGround(), groundBetween(createGround(), moved, start, UP), root, UP);
    const { x = 0, z = 0, yaw = 0 } = played.strip.place ?? {};
    const back = { x: x + wanted[0] - root[0], z: z + wanted[2] - root[2], yaw: yaw + wanted[3] - root[3] };
    layer = { ...layer, strips: layer.strips.with(place, { ...played.strip, place: back }) };
  }
  return layer;
}

/**
 * A placed or continuing strip is positioned by the root on its first frame, so a key there would move the whole strip
 * and every later one. This adjusts each strip's placement to cancel that.
 */
export function withStripPlaces(
  before: Project,
  after: Project,
  models: Models,
  except: readonly ActorId[] = [],
): Project {
  return mixedActors(after).reduce((project, actor) => {
    const old = findActor(before, actor.id);
    if (!old || except.includes(actor.id)) return project;
    const model = modelOf(models, actor) ?? standInModel();
    const layers = actor.layers.map((layer, index) => {
      const isPlaced = layer.strips.some(({ place, continues }) => place || continues);
      const isEdited = layer.strips.some(({ clip }) => before.clips.get(clip) !== after.clips.get(clip));
      const was = old.layers[index];
      if (!was || !isPlaced || !isEdited) return layer;
      return withLayerInPlace(model, after, layer, index === 0, startsOf(model, before, was, index === 0));
    });
    return withHeldLayers(project, actor, layers);
  }, after);
}

/** The mixed actors whose open clips have every bone key selected. Edits of these may move the dance's start. */
export function wholeDances({ project, selection }: EditState): ActorId[] {
  const isWhole = (clip: ClipId): boolean =>
    [...clipOf(project, clip).tracks].every(
      ([id, track]) =>
        track.kind !== 'bone' || countKeysIn(track, selectedRanges(selection, clip, id)) === keyCount(track),
    );
  return mixedActors(project).flatMap((actor) =>
    selection.has(clipIdOf(actor)) && isWhole(clipIdOf(actor)) ? actor.id : [],
  );
}
