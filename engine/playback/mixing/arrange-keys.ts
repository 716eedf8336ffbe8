import type { Model } from '../../../formats/pmx/model.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { putKey, putKeys, removeKeys } from '../../document/change-keys.ts';
import { type Clip, EMPTY_CLIP, withTracks } from '../../document/clip.ts';
import { countUpTo, gatherKeys } from '../../document/columns.ts';
import { keyAt, keysIn } from '../../document/find-keys.ts';
import { clipFrameAt, loopAt } from '../../document/layers.ts';
import { type FrameRange, NO_END } from '../../document/ranges.ts';
import { type Track, type TrackId, withoutKeys } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { CURVE_MAX } from '../../math/curve.ts';
import { clamp } from '../../math/numbers.ts';
import { staysAtRest } from '../sampling/first-move.ts';
import { hasOffKeys } from '../sampling/physics-switches.ts';
import { REST_KEYS } from '../sampling/sample-track.ts';
import { bindClip, needsBinding } from '../skeleton/bind.ts';
import type { PlayedLayer } from './mix.ts';
import type { PlayedStrip } from './strip-motion.ts';

/** The track's keys on the scene frames where the strip plays them, plus keys at both ends and each loop's start. */
function keysAlong(track: Track, { strip, time }: PlayedStrip, [first, last]: FrameRange): KeyColumns {
  const layout = TRACK_LAYOUTS[track.kind];
  const source = keysIn(keyAt(track, 0) ? track : putKey(track, REST_KEYS[track.kind]));
  const picks = new Map<number, number>();
  const pick = (frame: number, key: number): void => {
    if (frame >= first && frame <= last && !picks.has(frame)) picks.set(frame, key);
  };
  const pickShown = (frame: number): void => pick(frame, countUpTo(source.frames, clipFrameAt(strip, time, frame)) - 1);
  const period = time.to - time.from;
  const [low, high] = [countUpTo(source.frames, time.from - 1e-6), countUpTo(source.frames, time.to)];
  const lastLoop = source.frames.length > 1 ? loopAt(time, time.stop) : -1;
  for (let loop = loopAt(time, time.skip); loop <= lastLoop; loop++) {
    const frameOf = (into: number): number => Math.round(time.at + (loop * period + into - time.skip) / time.speed);
    for (let key = low; key < high; key++) {
      pick(frameOf(strip.reverse ? time.to - source.frames[key] : source.frames[key] - time.from), key);
    }
    pickShown(frameOf(0));
  }
  pickShown(first);
  if (source.frames[source.frames.length - 1] > clipFrameAt(strip, time, last)) pickShown(last);
  const frames = Uint32Array.from(picks.keys()).sort();
  const indices = frames.map((frame) => picks.get(frame) ?? 0);
  const keys = { ...gatherKeys(layout, source, indices), frames };
  for (let at = 0; strip.reverse && at < keys.curves.length; at++) {
    const leaving =
      source.curves[(indices[Math.floor(at / layout.curves)] + 1) * layout.curves + ((at % layout.curves) ^ 2)];
    if (leaving !== undefined) keys.curves[at] = Math.max(0, CURVE_MAX - leaving);
  }
  return keys;
}

/**
 * Merges the strips' keys into one clip in scene frames; upper strips replace lower ones. Outside parents and physics
 * switches are exact. Values and curves are exact only where nothing is blended.
 */
export function arrangeKeys(model: Model, layers: readonly PlayedLayer[], wanted: (track: Track) => boolean): Clip {
  const arranged = new Map<string, readonly [TrackId, Track]>();
  const leads = new Set(layers.flatMap(({ followed = [] }) => followed));
  for (const each of layers.flatMap((layer) => layer.followed ?? layer)) {
    const { layer, isBottom, strips, fades } = each;
    const overrides = !layer.adds && (layer.weight ?? 1) === 1;
    strips.forEach((played, at) => {
      const { clip, time, channels } = played;
      const range: FrameRange = [Math.ceil(time.at), Math.ceil(time.end)];
      const active: FrameRange = [range[0], clamp(fades[at].fall[1], range[1], NO_END)];
      const binding = bindClip(clip, model);
      const own = new Set<string>();
      const animated = { bone: new Set(channels.bone), morph: new Set(channels.morph) };
      for (const [id, track] of clip.tracks) {
        const { kind } = track;
        const index = binding.get(id);
        const isSwitch = kind === 'ik' || kind === 'visibility';
        const counts = kind === 'bone' || kind === 'morph' ? index !== undefined && animated[kind].has(index) : true;
        // A follower takes neither her lead's outside parents, nor the tracks that her own model lacks.
        if (leads.has(each) && (kind === 'parent' || (needsBinding(track) && index === undefined))) continue;
        if (!counts || !wanted(track) || (isSwitch && !(isBottom && strips.length === 1))) continue;
        const slot = index === undefined ? id : kind + index;
        const [ownId, old] = arranged.get(slot) ?? [id, undefined];
        if (old && !staysAtRest(old) && !overrides && kind !== 'parent') continue;
        own.add(slot);
        if (old && staysAtRest(old) && staysAtRest(track)) continue;
        const base = old ? removeKeys(old, [active]) : withoutKeys(track);
        arranged.set(slot, [ownId, putKeys(base, keysAlong(track, played, range))]);
      }
      if (!isBottom) return;
      // Tracks that this strip does not key return to their rest values while it plays.
      for (const [slot, [id, track]] of arranged) {
        if (own.has(slot) || staysAtRest(track)) continue;
        arranged.set(slot, [id, putKey(removeKeys(track, [active]), { ...REST_KEYS[track.kind], frame: range[0] })]);
      }
    });
  }
  return withTracks(EMPTY_CLIP, arranged.values());
}

/** Whether the track has outside parents or physics switches, which playback reads apart from the motion. */
export function isSwitchTrack(track: Track): boolean {
  return track.kind === 'parent' || (track.kind === 'bone' && hasOffKeys(track));
}
