import type { Model } from '../../../formats/pmx/model.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { gatherKeys } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import { keyCount, type Track, type TrackId } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { DEGREE } from '../../math/numbers.ts';
import { sparseIndices } from '../../math/sparse-indices.ts';
import { countInMmd, MMD_LIMITS } from '../checks/mmd-limits.ts';

/** In degrees, coarsest first. Past the first, hair would visibly lose its swing. */
const TOLERANCES = [4, 2, 1, 0.5];
/** A bone that slides by this many units counts as one that is a radian off. */
const UNITS_A_RADIAN = 2;

/** Each key as numbers whose distance is about the angle between two keys, in radians. */
function rowsOf(track: Track): number[][] {
  const { values } = keysIn(track);
  const rows: number[][] = [];
  for (let at = 0; at < values.length; at += 7) {
    const before = rows.at(-1);
    const isFar = before && [3, 4, 5, 6].reduce((dot, part) => dot + before[part] * values[at + part], 0) < 0;
    rows.push(
      Array.from(values.subarray(at, at + 7), (value, part) =>
        part < 3 ? value / UNITS_A_RADIAN : value * (isFar ? -2 : 2),
      ),
    );
  }
  return rows;
}

/** The keys to keep of each track, or undefined as soon as they are more than `room`. */
function keptWithin(tracks: readonly Track[], degrees: number, room: number): Uint32Array[] | undefined {
  const kept: Uint32Array[] = [];
  let count = 0;
  for (const track of tracks) {
    kept.push(Uint32Array.from(sparseIndices(rowsOf(track), degrees * DEGREE)));
    count += kept[kept.length - 1].length;
    if (count > room) return undefined;
  }
  return kept;
}

/**
 * MMD drops the bone keys past its limit. Where the baked tracks, which have a key on every frame, take a clip past it,
 * this leaves out those that lie nearly between their neighbours. Undefined if that is not needed, or not enough.
 */
export function thinBaked(
  clip: Clip,
  model: Model | undefined,
  baked: readonly TrackId[],
): { clip: Clip; degrees: number } | undefined {
  const ids = baked.filter((id) => clip.tracks.has(id));
  const excess = ids.length > 0 ? countInMmd(clip, 'bone', model) - MMD_LIMITS.bone : 0;
  if (excess <= 0) return undefined;
  const tracks = ids.map((id) => clip.tracks.get(id) as Track);
  const room = tracks.reduce((count, track) => count + keyCount(track), 0) - excess;
  let finest: { kept: Uint32Array[]; degrees: number } | undefined;
  for (const degrees of TOLERANCES) {
    const kept = keptWithin(tracks, degrees, room);
    if (!kept) break;
    finest = { kept, degrees };
  }
  if (!finest) return undefined;
  const changes = finest.kept.map((keys, at): [TrackId, Track] => [
    ids[at],
    withOnlyKeys(tracks[at], gatherKeys(TRACK_LAYOUTS.bone, keysIn(tracks[at]), keys)),
  ]);
  return { clip: withTracks(clip, changes), degrees: finest.degrees };
}
