import { LIMITS } from '../../formats/base/limits.ts';
import { clamp } from '../math/numbers.ts';
import { withActor } from './actors.ts';
import { type Clip, type ClipId, EMPTY_CLIP, lastFrameOfClip } from './clip.ts';
import { type Layer, type Strip, stripsOf, timeOf } from './layers.ts';
import { addToLibrary, clipsOfActor } from './library.ts';
import { type Actor, clipIdOf, type Project, withoutClips } from './project.ts';

const DEFAULTS: Readonly<Record<string, unknown>> = {
  at: 0,
  from: 0,
  skip: 0,
  loops: 1,
  speed: 1,
  fadeIn: 0,
  fadeOut: 0,
  weight: 1,
};

/** Applies a change to a strip or layer. Null or default values remove the field, so plain strips stay minimal. */
export function changed<T extends Strip | Layer>(old: T, change: { readonly [Key in keyof T]?: T[Key] | null }): T {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const says = ([key, value]: [string, unknown]): boolean =>
    value !== null && value !== DEFAULTS[key] && (value !== false || key === 'continues');
  return Object.fromEntries(Object.entries({ ...old, ...Object.fromEntries(given) }).filter(says)) as unknown as T;
}

/** Like `changed`, but a strip that starts to loop gets `continues`, unless that was switched off. */
export function changedStrip(old: Strip, change: Parameters<typeof changed<Strip>>[1]): Strip {
  const strip = changed(old, change);
  return (strip.loops ?? 1) > 1 && (old.loops ?? 1) <= 1 ? { continues: true, ...strip } : strip;
}

export function correctionsLayer(clip: ClipId): Layer {
  return { adds: true, corrects: true, strips: [{ clip, holds: true, keepsRest: true }] };
}

/** Sets an actor's layers. Sorts the strips, and ensures a layer, a strip, and an open clip that a strip plays. */
export function withLayers(start: Project, actor: Actor, given: readonly Layer[], open = clipIdOf(actor)): Project {
  let project = start;
  let layers = given.map((layer) => {
    const strips = layer.strips.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0));
    return strips.every((strip, index) => strip === layer.strips[index]) ? layer : { ...layer, strips };
  });
  if (stripsOf(layers).length === 0) {
    const [added, clip] = addToLibrary(project, EMPTY_CLIP);
    const follows = layers.some((layer) => layer.follows);
    project = added;
    layers = follows ? [...layers, correctionsLayer(clip)] : [{ ...layers[0], strips: [{ clip }] }, ...layers.slice(1)];
  }
  const used = stripsOf(layers).map(({ clip }) => clip);
  // An empty clip is only a placeholder for new keys, so it is deleted with its last strip.
  const dropped = clipsOfActor(actor).filter(
    (clip) => !used.includes(clip) && project.clips.get(clip)?.tracks.size === 0,
  );
  return withActor(withoutClips(project, dropped), actor.id, { layers, open: used.includes(open) ? open : used[0] });
}

/** Whether trimming the strip changes its loop count rather than its range in the clip. */
function isCycle({ loops = 1, skip = 0 }: Strip): boolean {
  return loops !== 1 || skip !== 0;
}

/** Moves the strip's start to a frame, without changing what it plays on the remaining frames. */
export function trimStart(strip: Strip, clip: Clip, frame: number, asCycle = isCycle(strip)): Strip {
  const { at, end, from, to, speed, skip, stop } = timeOf(strip, clip);
  const period = to - from;
  const room = asCycle ? Infinity : strip.reverse ? Math.max(0, lastFrameOfClip(clip) - to) : from;
  const start = Math.max(0, Math.ceil(at - room / speed), Math.min(frame, Math.max(at, Math.ceil(end) - 1)));
  const by = (start - at) * speed;
  if (!asCycle || period === 0)
    return changed(strip, { at: start, ...(strip.reverse ? { to: to - by } : { from: from + by }) });
  return changed(strip, {
    at: start,
    skip: (((skip + by) % period) + period) % period,
    loops: (stop - skip - by) / period,
  });
}

/** Moves the end to a frame. Past the clip's end, the strip loops. */
export function trimEnd(strip: Strip, clip: Clip, frame: number, asCycle = isCycle(strip)): Strip {
  const { at, from, to, speed } = timeOf(strip, clip);
  const length = (clamp(frame, at + 1, LIMITS.frame) - at) * speed;
  const last = lastFrameOfClip(clip);
  if (asCycle && to > from) return changedStrip(strip, { loops: length / (to - from) });
  if (strip.reverse && to > 0)
    return changedStrip(strip, length <= to ? { from: to - length } : { from: 0, loops: length / to });
  if (last > from && from + length > last && !strip.holds)
    return changedStrip(strip, { to: null, loops: length / (last - from) });
  return changed(strip, { to: from + length === last ? null : from + length });
}
