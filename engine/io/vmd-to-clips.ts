import { LIMITS } from '../../formats/limits.ts';
import type { Message } from '../../formats/message.ts';
import { decodeCp932 } from '../../formats/text/cp932.ts';
import { CAMERA_MODEL_NAME, type KeyColumns, type PropertyKey, type Vmd } from '../../formats/vmd/vmd.ts';
import { putKeys } from '../document/change-keys.ts';
import type { Clip } from '../document/clip.ts';
import { columnsOf, type Key } from '../document/columns.ts';
import { sortKeys } from '../document/sort-keys.ts';
import { TRACK_LAYOUTS, type Track, type TrackId, type TrackKind, trackId } from '../document/track.ts';
import { dealKeys } from './deal-keys.ts';
import { say } from './messages.ts';
import { guessNameDecoder, hexOf } from './track-names.ts';

/** A file's keys, sorted into those for a model and those for the scene. Either may be empty. */
export interface Motion {
  readonly model: Clip;
  readonly scene: Clip;
}

interface NamedKeys {
  readonly name: Uint8Array;
  readonly keys: Key[];
}

/** A record holds the visibility and every IK switch; of two on one frame the later wins whole. */
function splitProperties(records: readonly PropertyKey[]): { visibility: Key[]; ik: NamedKeys[] } {
  const latest = new Map(records.map((record) => [record.frame, record]));
  const ik = new Map<string, NamedKeys>();
  const visibility = Array.from(latest.values(), ({ frame, visible, ik: switches }) => {
    for (const { name, enabled } of switches) {
      const track = ik.get(hexOf(name)) ?? { name, keys: [] };
      ik.set(hexOf(name), track);
      track.keys.push({ frame, values: [], flags: [enabled] });
    }
    return { frame, values: [], flags: [visible] };
  });
  return { visibility, ik: [...ik.values()] };
}

export function clipsFromVmd(vmd: Vmd, name = ''): Motion & { readonly warnings: Message[] } {
  const decode = guessNameDecoder(vmd.bones.names.concat(vmd.morphs.names));
  const [model, scene] = [new Map<TrackId, Track>(), new Map<TrackId, Track>()];
  let strays = 0;

  const add = (into: Map<TrackId, Track>, kind: TrackKind, keys: KeyColumns, nameBytes?: Uint8Array): void => {
    if (keys.frames.length === 0) return;
    const track = nameBytes ? { kind, name: decode(nameBytes), nameBytes } : { kind, name: '' };
    const id = trackId(kind, track.name);
    // Different bytes can decode to the same text, and must stay different tracks.
    const unclear = nameBytes && (into.has(id) || track.name.includes('\ufffd'));
    into.set(unclear ? `${id}#${hexOf(nameBytes)}` : id, putKeys({ ...track, chunks: [] }, keys));
  };
  const addSorted = (into: Map<TrackId, Track>, kind: TrackKind, keys: KeyColumns, nameBytes?: Uint8Array): void => {
    if (keys.frames.length === 0) return;
    const sorted = sortKeys(TRACK_LAYOUTS[kind], keys);
    if (kind !== 'ik') strays += sorted.strays;
    add(into, kind, sorted.tracks[0], nameBytes);
  };

  for (const kind of ['bone', 'morph'] as const) {
    const keys = kind === 'bone' ? vmd.bones : vmd.morphs;
    if (keys.frames.length === 0) continue;
    const sorted = dealKeys(TRACK_LAYOUTS[kind], keys);
    strays += sorted.strays;
    for (const [index, columns] of sorted.tracks.entries()) add(model, kind, columns, keys.names[index]);
  }
  const { visibility, ik } = splitProperties(vmd.properties);
  addSorted(model, 'visibility', columnsOf('visibility', visibility));
  for (const track of ik) addSorted(model, 'ik', columnsOf('ik', track.keys), track.name);
  for (const kind of ['camera', 'light', 'shadow'] as const) addSorted(scene, kind, vmd[kind]);

  const namesModel = vmd.modelName.length > 0 && decodeCp932(vmd.modelName) !== CAMERA_MODEL_NAME;
  return {
    model: namesModel ? { name, modelName: vmd.modelName, tracks: model } : { name, tracks: model },
    scene: { name, tracks: scene },
    warnings: strays > 0 ? [say('io.strayKeys', { count: strays, limit: LIMITS.frame })] : [],
  };
}
