import { putKey, removeKeys } from '../../document/change-keys.ts';
import type { Key } from '../../document/columns.ts';
import { keyAt, keyNextTo } from '../../document/find-keys.ts';
import type { Track } from '../../document/track.ts';
import { isAutomatic } from '../../math/auto-curve.ts';
import { isAtRest } from './bone-moves.ts';
import type { KeyHome } from './key-home.ts';
import { keyBeside, type PlayedActor } from './played.ts';

/** A key on an additive layer fades over at most this many frames on each side. */
export const CORRECTION_REACH = 15;

/** The frames of the keys that end a correction's fades, before and after the frame. `faded` is from `withLongerFade`. */
export function fadeEnds(played: PlayedActor, { track, channel }: KeyHome, frame: number, faded: Track): number[] {
  return ([-1, 1] as const).map((way) => {
    const own = keyNextTo(faded, frame, way);
    if (own && (keyAt(track, frame) || own.frame !== keyNextTo(track, frame, way)?.frame)) return own.frame;
    return frame + way * Math.min(CORRECTION_REACH, Math.abs(keyBeside(played, channel, frame, way) - frame));
  });
}

/** The key that ends the frame's automatic fade, if only the limit on a fade's length put it there. */
function looseEnd(track: Track, frame: number, way: 1 | -1): Required<Key> | undefined {
  const [inner, end] = [keyNextTo(track, frame, way > 0 ? -1 : 1), keyNextTo(track, frame, way)];
  if (!inner || !end || keyAt(track, frame) || Math.abs(end.frame - inner.frame) !== CORRECTION_REACH) return undefined;
  const outer = keyNextTo(track, end.frame, way);
  const isFade = !isAtRest(inner.values) && isAtRest(end.values) && (!outer || isAtRest(outer.values));
  return isFade && isAutomatic((way > 0 ? end : inner).curves) ? end : undefined;
}

/**
 * For a new bone key inside a fade: the track with that fade's end moved out to where the new key's fade ends.
 * Otherwise corrections that are set one after another would fall back to the dance between them.
 */
export function withLongerFade(played: PlayedActor, home: KeyHome, frame: number): Track {
  const others = { ...played, mix: played.mix?.filter(({ layer }) => layer.strips[0]?.clip !== home.clip) };
  return ([-1, 1] as const).reduce((track, way) => {
    const end = looseEnd(track, frame, way);
    if (!end) return track;
    const stops = [keyBeside(others, home.channel, frame, way), keyNextTo(track, end.frame, way)?.frame ?? Infinity];
    const length = Math.min(CORRECTION_REACH, ...stops.map((stop) => Math.abs(stop - frame)));
    const to = Math.max(0, frame + way * length);
    if ((to - end.frame) * way <= 0) return track;
    return putKey(removeKeys(track, [[end.frame, end.frame]]), { ...end, frame: to });
  }, home.track);
}
