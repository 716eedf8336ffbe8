import { LIMITS } from '../../../formats/base/limits.ts';
import type { Message } from '../../../formats/base/message.ts';
import { nameDecoder } from '../../../formats/names/guess-code-page.ts';
import { decodeCp932 } from '../../../formats/text/cp932.ts';
import { readArrangedVmd } from '../../../formats/vmd/read-vmd.ts';
import {
  allocateKeys,
  CAMERA_MODEL_NAME,
  type KeyColumns,
  type NamedKeyColumns,
  type PropertyKey,
  type Vmd,
} from '../../../formats/vmd/vmd.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import type { Clip } from '../../document/clip.ts';
import { sortKeys } from '../../document/sort-keys.ts';
import { type Track, type TrackId, trackId } from '../../document/track.ts';
import { TRACK_LAYOUTS, type TrackKind } from '../../document/track-kinds.ts';
import { hexOf } from '../../document/track-names.ts';
import { groupKeys, placesOf } from './group-keys.ts';
import { say } from './messages.ts';

/** A file's keys, sorted into those for a model and those for the scene. Either may be empty. */
export interface MotionClips {
  readonly model: Clip;
  readonly scene: Clip;
}

/** A record holds the visibility and every IK switch. Of two records on one frame, the later replaces the earlier. */
function splitProperties(all: readonly PropertyKey[]): { visibility: KeyColumns; ik: NamedKeyColumns } {
  const records = all
    .toSorted((a, b) => a.frame - b.frame)
    .filter(({ frame }, at, sorted) => sorted[at + 1]?.frame !== frame);
  const count = records.reduce((sum, record) => sum + record.ik.length, 0);
  const visibility = allocateKeys(TRACK_LAYOUTS.visibility, records.length);
  const ik = { ...allocateKeys(TRACK_LAYOUTS.ik, count), names: [] as Uint8Array[], tracks: new Uint32Array(count) };
  const [byHex, byArray] = [new Map<string, number>(), new Map<Uint8Array, number>()];
  const trackOf = (name: Uint8Array): number => {
    const track = byHex.get(hexOf(name)) ?? ik.names.push(name) - 1;
    byHex.set(hexOf(name), track);
    byArray.set(name, track);
    return track;
  };
  let key = 0;
  records.forEach(({ frame, visible, ik: switches }, record) => {
    visibility.frames[record] = frame;
    visibility.flags[record] = visible;
    for (const { name, enabled } of switches) {
      ik.frames[key] = frame;
      ik.flags[key] = enabled;
      ik.tracks[key++] = byArray.get(name) ?? trackOf(name);
    }
  });
  return { visibility, ik };
}

/** The clips may share memory with `vmd`. */
export function clipsFromVmd(vmd: Vmd, name = ''): MotionClips & { readonly warnings: Message[] } {
  const decode = nameDecoder(vmd.bones.names.concat(vmd.morphs.names));
  const [model, scene] = [new Map<TrackId, Track>(), new Map<TrackId, Track>()];
  let strays = 0;

  const add = (into: Map<TrackId, Track>, kind: TrackKind, keys: KeyColumns, nameBytes?: Uint8Array): void => {
    if (keys.frames.length === 0) return;
    const track = nameBytes ? { kind, name: decode(nameBytes), nameBytes } : { kind, name: '' };
    const id = trackId(kind, track.name);
    // Different bytes can decode to the same text, and must stay different tracks.
    const unclear = nameBytes && (into.has(id) || track.name.includes('\ufffd'));
    into.set(unclear ? `${id}#${hexOf(nameBytes)}` : id, withOnlyKeys(track, keys));
  };
  const addSorted = (into: Map<TrackId, Track>, kind: TrackKind, keys: KeyColumns): void => {
    if (keys.frames.length === 0) return;
    const sorted = sortKeys(TRACK_LAYOUTS[kind], keys);
    strays += sorted.strays;
    add(into, kind, sorted.tracks[0]);
  };
  const addNamed = (kind: TrackKind, keys: NamedKeyColumns): void => {
    if (keys.frames.length === 0) return;
    const sorted = groupKeys(TRACK_LAYOUTS[kind], keys);
    if (kind !== 'ik') strays += sorted.strays;
    for (const [index, columns] of sorted.tracks.entries()) add(model, kind, columns, keys.names[index]);
  };

  const { visibility, ik } = splitProperties(vmd.properties);
  addNamed('bone', vmd.bones);
  addNamed('morph', vmd.morphs);
  addSorted(model, 'visibility', visibility);
  addNamed('ik', ik);
  for (const kind of ['camera', 'light', 'shadow'] as const) addSorted(scene, kind, vmd[kind]);

  const namesModel = vmd.modelName.length > 0 && decodeCp932(vmd.modelName) !== CAMERA_MODEL_NAME;
  return {
    model: namesModel ? { name, modelName: vmd.modelName, tracks: model } : { name, tracks: model },
    scene: { name, tracks: scene },
    warnings: strays > 0 ? [say('io.strayKeys', { count: strays, limit: LIMITS.frame })] : [],
  };
}

/** Reads clips straight from a file's bytes, which is faster than `readVmd` followed by `clipsFromVmd`. */
export function readMotion(bytes: Uint8Array, name = ''): ReturnType<typeof clipsFromVmd> {
  const { vmd, warnings } = readArrangedVmd(bytes, placesOf);
  const motion = clipsFromVmd(vmd, name);
  return { ...motion, warnings: [...warnings, ...motion.warnings] };
}
