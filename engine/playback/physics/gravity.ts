import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { PmmGravityKey } from '../../../formats/pmm/pmm.ts';
import { putKeys } from '../../document/change-keys.ts';
import { columnsOf } from '../../document/columns.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { sortKeys } from '../../document/sort-keys.ts';
import { emptyTrack, type Track } from '../../document/track.ts';
import { storableValue, TRACK_KINDS, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { randomOf } from '../../math/random.ts';
import { scaled, unit } from '../../math/vectors.ts';
import { firstMove } from '../sampling/first-move.ts';
import { sampleFlag, sampleValues } from '../sampling/sample-track.ts';

/** MMD draws a new gust every half second. */
const GUST_FRAMES = FRAMES_PER_SECOND / 2;
/** The most that a gust adds to or takes from each component of the direction. */
const GUST_SWERVE = 0.1;

const values = new Float64Array(TRACK_LAYOUTS.gravity.values);

/**
 * The acceleration at a frame, in units a second squared. Gusts are seeded by the frame number, so a frame gets the
 * same gust however it is reached.
 */
export function gravityAt(track: Track, frame: number): Vec3 {
  sampleValues(track, frame, values);
  const [acceleration, x, y, z, gustStrength] = values.map((value, at) => storableValue('gravity', at, value || 0));
  if (!sampleFlag(track, frame)) return scaled(unit([x, y, z]), 10 * acceleration);
  // In a gust MMD neither multiplies the acceleration by ten nor normalises the direction.
  const random = randomOf(Math.floor(frame / GUST_FRAMES));
  const strength = acceleration + random.between(0, 10 * gustStrength);
  // MMD's components lie between -1 and 1. A longer direction is shortened to that, and points the same way.
  const longest = Math.max(1, Math.abs(x), Math.abs(y), Math.abs(z));
  const swerved = (part: number): number => part / longest + random.between(-GUST_SWERVE, GUST_SWERVE);
  return scaled([swerved(x), swerved(y), swerved(z)], strength);
}

/** Converts a PMM's gravity keys to a track. The track is empty if the keys only repeat the default. */
export function gravityTrack(keys: readonly PmmGravityKey[]): Track {
  const usualStrength = TRACK_KINDS.gravity.rest.values[4];
  const converted = keys.map(({ frame, acceleration, direction, noise }) => ({
    frame,
    values: [acceleration, ...direction, noise || usualStrength].map((value, at) =>
      storableValue('gravity', at, value || 0),
    ),
    flags: [noise === 0 ? 0 : 1],
  }));
  const track = putKeys(
    emptyTrack('gravity'),
    sortKeys(TRACK_LAYOUTS.gravity, columnsOf('gravity', converted)).tracks[0],
  );
  const isDefault = keys.length === 1 && firstMove(track) === undefined;
  return isDefault ? emptyTrack('gravity') : track;
}
