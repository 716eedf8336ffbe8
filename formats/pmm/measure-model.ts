import { LINK_BYTES, PATH_BYTES, type PmmReader } from './pmm-reader.ts';

export interface TrackCounts {
  readonly bones: number;
  readonly morphs: number;
  readonly chains: number;
}

/** Byte sizes in PMM version 1: key payloads, one bone of the unkeyed pose that follows them, and a name. */
export const OLD_BYTES = { bone: 45, morph: 5, bonePose: 34, name: 20 } as const;

const MAX_CHAINS = 255;
const MAX_MORPHS = 2048;
/** How many bones too many the first count may find, since the data after the last bone can look like more keys. */
const BONE_DOUBT = 3;

/**
 * Version 1 leaves out a model's counts of bones, morphs and IK chains, because MMD takes them from the model's file.
 * This infers them from the tables at the reader's offset, so that a project opens even if a model is lost: a track's
 * first key starts with frame 0, and only the right counts lead to a pose and then to the next section.
 */
export function measureModel(reader: PmmReader, isLast: boolean): TrackCounts | undefined {
  // The first keys all start with frame 0, and end at the count of later keys, which is not 0 if any links onward.
  let most = 0;
  for (let at = reader.offset, linked = false; word(reader, at) === 0; at += LINK_BYTES + OLD_BYTES.bone) {
    if (!linked && !(word(reader, at + 4) === 0 && isRotation(reader, at + 40))) break;
    linked ||= word(reader, at + 8) !== 0;
    most++;
  }
  for (let bones = most; bones >= Math.max(most - BONE_DOUBT, 0); bones--) {
    const counts = measureRest(reader, bones, isLast ? startsCamera : startsModel);
    if (counts) return counts;
  }
  return undefined;
}

function measureRest(
  reader: PmmReader,
  bones: number,
  startsNext: (reader: PmmReader, at: number) => boolean,
): TrackCounts | undefined {
  const morphsStart = tableEnd(reader, reader.offset, bones, OLD_BYTES.bone);
  const lastBone = (bones - 1) * OLD_BYTES.bonePose;
  let most = 0;
  while (most < MAX_MORPHS && word(reader, morphsStart + most * (LINK_BYTES + OLD_BYTES.morph)) === 0) most++;
  for (let morphs = most; morphs >= 0; morphs--) {
    const switches = tableEnd(reader, morphsStart, morphs, OLD_BYTES.morph);
    const hasFirstKey = word(reader, switches) === 0 && word(reader, switches + 4) === 0;
    for (let chains = 0; hasFirstKey && chains <= MAX_CHAINS; chains++) {
      if (reader.bytes[switches + LINK_BYTES + chains] > 1) break;
      const pose = tableEnd(reader, switches, 1, 2 + chains);
      const end = pose + bones * OLD_BYTES.bonePose + morphs * 4 + chains;
      if (!(end < reader.bytes.length)) continue;
      if (bones > 0 && !(isRotation(reader, pose + 12) && isRotation(reader, pose + lastBone + 12))) continue;
      if (startsNext(reader, end)) return { bones, morphs, chains };
    }
  }
  return undefined;
}

/** NaN past the end, which then fails every later check. */
function word({ view }: PmmReader, at: number): number {
  return at + 4 <= view.byteLength ? view.getUint32(at, true) : Number.NaN;
}

function tableEnd(reader: PmmReader, at: number, tracks: number, payload: number): number {
  const count = at + tracks * (LINK_BYTES + payload);
  return count + 4 + word(reader, count) * (4 + LINK_BYTES + payload);
}

function isRotation({ view }: PmmReader, at: number): boolean {
  if (at + 16 > view.byteLength) return false;
  let square = 0;
  for (let c = 0; c < 16; c += 4) square += view.getFloat32(at + c, true) ** 2;
  return Math.abs(square - 1) < 0.1;
}

/** Whether a model starts here: a slot, a name, a path, a draw order, a flag, editor state and a first key. */
function startsModel(reader: PmmReader, at: number): boolean {
  const { bytes } = reader;
  const start = at + 1 + OLD_BYTES.name;
  const end = start + PATH_BYTES;
  if (!(bytes[start] >= 0x20 && bytes[end] >= 1 && bytes[end + 1] <= 1)) return false;
  const firstKey = end + 31 + bytes[end + 22];
  if (word(reader, firstKey) !== 0 || word(reader, firstKey + 4) !== 0) return false;
  const path = bytes.subarray(start, end);
  return /\.pm[dx]$/i.test(reader.decode(path.subarray(0, Math.max(path.indexOf(0), 0))));
}

/** Whether the first camera key starts here: frame 0, and a plausible field of view. */
function startsCamera({ bytes, view }: PmmReader, at: number): boolean {
  if (at + 70 > bytes.length || view.getUint32(at, true) !== 0 || view.getUint32(at + 4, true) !== 0) return false;
  const fieldOfView = view.getUint32(at + 65, true);
  return bytes[at + 64] <= 1 && fieldOfView >= 1 && fieldOfView <= 180;
}
