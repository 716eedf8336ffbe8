import { LINK_BYTES, PATH_BYTES, type PmmReader } from './pmm-reader.ts';

export interface TrackCounts {
  readonly bones: number;
  readonly morphs: number;
  readonly chains: number;
}

/** Version 1: the payloads of keys, and one bone of the unregistered pose that follows them. */
export const OLD_BYTES = { bone: 45, morph: 5, bonePose: 34, name: 20 } as const;

const MOST_CHAINS = 255;
/** How far the zeros after the last morph's key can pass for more of them. */
const MORPH_DOUBT = 64;

/**
 * Version 1 leaves out a model's counts of bones, morphs and IK chains, because MMD takes them from the model's file.
 * This works them out from the tables at the reader's place, so that a project opens even where a model is lost:
 * a track's first key starts with frame 0, and only the right counts lead to a pose and then to what comes next.
 */
export function measureModel(reader: PmmReader, isLast: boolean): TrackCounts | undefined {
  const { view, bytes, offset: start } = reader;
  const word = (at: number): number => (at + 4 <= bytes.length ? view.getUint32(at, true) : Number.NaN);
  const isRotation = (at: number): boolean =>
    at + 16 <= bytes.length &&
    Math.abs(Math.hypot(...[0, 4, 8, 12].map((c) => view.getFloat32(at + c, true))) - 1) < 0.05;
  const tableEnd = (at: number, tracks: number, payload: number): number => {
    const count = at + tracks * (LINK_BYTES + payload);
    return count + 4 + word(count) * (4 + LINK_BYTES + payload);
  };

  // The count of further keys ends the first keys, unless it is 0 too, which it cannot be once a key links onward.
  let bones = 0;
  for (let at = start, linked = false; word(at) === 0; at += LINK_BYTES + OLD_BYTES.bone) {
    if (!linked && !(word(at + 4) === 0 && isRotation(at + 40))) break;
    linked ||= word(at + 8) !== 0;
    bones++;
  }
  const morphsStart = tableEnd(start, bones, OLD_BYTES.bone);
  let mostMorphs = 0;
  while (word(morphsStart + mostMorphs * (LINK_BYTES + OLD_BYTES.morph)) === 0) mostMorphs++;

  for (let morphs = mostMorphs; morphs >= Math.max(mostMorphs - MORPH_DOUBT, 0); morphs--) {
    const switches = tableEnd(morphsStart, morphs, OLD_BYTES.morph);
    if (word(switches) !== 0 || word(switches + 4) !== 0) continue;
    for (let chains = 0; chains <= MOST_CHAINS; chains++) {
      const pose = tableEnd(switches, 1, 2 + chains);
      const end = pose + bones * OLD_BYTES.bonePose + morphs * 4 + chains;
      if (!(end < bytes.length)) continue;
      if (bones > 0 && !(isRotation(pose + 12) && isRotation(pose + 12 + (bones - 1) * OLD_BYTES.bonePose))) continue;
      if (isLast ? startsCamera(reader, end) : startsModel(reader, end)) return { bones, morphs, chains };
    }
  }
  return undefined;
}

/** A slot, a name, a model's path, a draw order, and a switch. */
function startsModel({ bytes, decode }: PmmReader, at: number): boolean {
  const start = at + 1 + OLD_BYTES.name;
  const path = bytes.subarray(start, start + PATH_BYTES);
  return (
    bytes[start + PATH_BYTES + 1] <= 1 && /\.pm[dx]$/i.test(decode(path.subarray(0, Math.max(path.indexOf(0), 0))))
  );
}

/** A first camera key: frame 0, and a sensible field of view. */
function startsCamera({ bytes, view }: PmmReader, at: number): boolean {
  if (at + 70 > bytes.length || view.getUint32(at, true) !== 0 || view.getUint32(at + 4, true) !== 0) return false;
  const fieldOfView = view.getUint32(at + 65, true);
  return bytes[at + 64] <= 1 && fieldOfView >= 1 && fieldOfView <= 180;
}
