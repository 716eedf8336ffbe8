import { crc32 } from '../../../../formats/archive/crc32.ts';
import type { KeyColumns } from '../../../../formats/vmd/vmd.ts';
import type { MoveStack } from '../../../document/camera-moves.ts';
import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { NO_END } from '../../../document/ranges.ts';
import { emptyTrack, type Track } from '../../../document/track.ts';
import { TRACK_LAYOUTS } from '../../../document/track-kinds.ts';

const LAYOUT = TRACK_LAYOUTS.camera;

function checksumOf({ frames, values, curves, flags }: KeyColumns): number {
  // The first key's curves belong to the shot before.
  const numbers = [frames, values, curves.subarray(LAYOUT.curves), flags].flatMap((column) => Array.from(column));
  return crc32(new Uint8Array(Float32Array.from(numbers).buffer));
}

const lastStep = ({ frames }: KeyColumns): number => frames[frames.length - 1];

export function baseOf({ base }: MoveStack): Track {
  return putKeys(emptyTrack('camera'), base);
}

/** Records that `stack`'s moves, on the keys `base`, give the keys `camera`. Both start at frame 0. */
export function stackFor(stack: Pick<MoveStack, 'moves' | 'range'>, base: Track, camera: Track): MoveStack {
  return { moves: stack.moves, range: stack.range, base: keysIn(base), checksum: checksumOf(keysIn(camera)) };
}

/** A take's stack, unless its keys have been changed since in some other way. */
export function stackOf({
  stack,
  camera,
}: {
  readonly stack?: MoveStack;
  readonly camera: Track;
}): MoveStack | undefined {
  if (!stack || checksumOf(keysIn(camera, [[0, lastStep(stack.base)]])) !== stack.checksum) return undefined;
  // The last shot grows with the scene, and holds its last view meanwhile.
  const { values } = keysIn(camera, [[lastStep(stack.base), NO_END]]);
  return values.every((value, at) => value === values[at % LAYOUT.values]) ? stack : undefined;
}
