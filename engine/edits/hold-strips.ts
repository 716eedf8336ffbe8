import type { Model } from '../../formats/pmx/model.ts';
import type { Models } from '../animation/evaluator.ts';
import { modelOf } from '../animation/evaluator.ts';
import { standInModel } from '../body/stand-in.ts';
import { withActor } from '../document/actors.ts';
import { lastFrameOfClip } from '../document/clip.ts';
import type { Layer, Strip } from '../document/layers.ts';
import { plainClipOf, stripsOf } from '../document/layers.ts';
import type { ActorId, Project } from '../document/project.ts';
import { findActor } from '../document/project.ts';
import { composeGround, createGround, groundBetween, UP } from '../mix/ground.ts';
import { playLayer } from '../mix/mix.ts';
import { rootReader } from '../mix/pass.ts';
import { isOpenEnded } from '../posing/key-home.ts';
import { mixedActors } from './selected-keys.ts';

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
    return layers.every((layer, index) => layer === actor.layers[index])
      ? project
      : withActor(project, actor.id, { layers });
  }, after);
}

/** Of a move's parts, in units and radians. */
const UNMOVED = 1e-6;

function withLayerInPlace(
  model: Model,
  before: Project,
  after: Project,
  old: Layer,
  now: Layer,
  isBottom: boolean,
): Layer {
  let layer = now;
  for (const [place, { start }] of playLayer(model, before.clips, old, isBottom).strips.entries()) {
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
 * A strip that is placed, or continues from another, is put by where the body stands on its first frame. A key there would
 * move all of it and every strip after it, so each is placed back where it was.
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
      return was && isPlaced && isEdited ? withLayerInPlace(model, before, after, was, layer, index === 0) : layer;
    });
    return layers.every((layer, index) => layer === actor.layers[index])
      ? project
      : withActor(project, actor.id, { layers });
  }, after);
}
