import { type ByteParts, wholeBytes } from '../../../formats/binary/file-bytes.ts';
import { emptyVmd, type KeyColumns, type NamedKeyColumns, type PropertyKey } from '../../../formats/vmd/vmd.ts';
import { vmdParts } from '../../../formats/vmd/write-vmd.ts';
import { putKey } from '../../document/change-keys.ts';
import { type Clip, mapTracks } from '../../document/clip.ts';
import { gatherKeys, joinKeys } from '../../document/columns.ts';
import { frameFrom } from '../../document/find-keys.ts';
import { orderByFrame } from '../../document/sort-keys.ts';
import { emptyTrack, keyCount, type Track } from '../../document/track.ts';
import { TRACK_LAYOUTS, type TrackKind } from '../../document/track-kinds.ts';
import { storedName } from '../../document/track-names.ts';
import { REST_KEYS, sampleFlag } from '../../playback/sampling/sample-track.ts';

function tracksOf(clip: Clip, kind: TrackKind): Track[] {
  return [...clip.tracks.values()].filter((track) => track.kind === kind);
}

function joined(clip: Clip, kind: TrackKind): KeyColumns {
  return joinKeys(
    TRACK_LAYOUTS[kind],
    tracksOf(clip, kind).flatMap((track) => track.chunks),
  );
}

function namedKeys(clip: Clip, kind: 'morph' | 'ik'): NamedKeyColumns {
  const tracks = tracksOf(clip, kind);
  const keys = joined(clip, kind);
  const owners = new Uint32Array(keys.frames.length);
  let at = 0;
  tracks.forEach((track, index) => {
    owners.fill(index, at, at + keyCount(track));
    at += keyCount(track);
  });
  const order = orderByFrame(keys.frames);
  const sorted = gatherKeys(TRACK_LAYOUTS[kind], keys, order);
  return { ...sorted, names: tracks.map(storedName), tracks: order.map((index) => owners[index]) };
}

/** A VMD has one record for each frame on which the visibility or any IK switch has a key. */
export function propertyFrames(clip: Clip): Uint32Array {
  const tracks = tracksOf(clip, 'visibility').concat(tracksOf(clip, 'ik'));
  const { frames } = joinKeys(
    TRACK_LAYOUTS.ik,
    tracks.flatMap((track) => track.chunks),
  );
  return frames.sort().filter((frame, at) => frame !== frames[at - 1]);
}

/** A frame with a visibility key, as read from a file, lists only its own switches. Other frames list them all. */
function propertyKeys(given: Clip): PropertyKey[] {
  // Other programs apply a switch's first record from frame 0, so add a key there, unless the track came from a file.
  const isLate = (track: Track): boolean => track.kind === 'ik' && !track.nameBytes && frameFrom(track, 0) > 0;
  const clip = mapTracks(given, (track) => (isLate(track) ? putKey(track, REST_KEYS.ik) : track));
  type Switch = PropertyKey['ik'][number];
  const [visibility = emptyTrack('visibility')] = tracksOf(clip, 'visibility');
  const tracks = tracksOf(clip, 'ik');
  const keys = namedKeys(clip, 'ik');
  const states = tracks.map((): Switch[] => []);
  const switchOf = (track: number, enabled: number): Switch =>
    (states[track][enabled] ??= { name: keys.names[track], enabled });
  let end = 0;
  return Array.from(propertyFrames(clip), (frame) => {
    const start = end;
    while (keys.frames[end] === frame) end++;
    const ik =
      frameFrom(visibility, frame) === frame
        ? Array.from({ length: end - start }, (_, key) => switchOf(keys.tracks[start + key], keys.flags[start + key]))
        : tracks.map((track, index) => switchOf(index, sampleFlag(track, frame)));
    return { frame, visible: sampleFlag(visibility, frame), ik };
  });
}

/** A VMD's bytes, with the records in order of frame. Kinds that a VMD has no place for are left out. */
export function vmdPartsOf(clip: Clip, modelName: Uint8Array): ByteParts {
  const others = {
    ...emptyVmd(modelName),
    morphs: namedKeys(clip, 'morph'),
    camera: joined(clip, 'camera'),
    light: joined(clip, 'light'),
    shadow: joined(clip, 'shadow'),
    properties: propertyKeys(clip),
  };
  return vmdParts(
    others,
    tracksOf(clip, 'bone').map((track) => ({ name: storedName(track), chunks: track.chunks })),
  );
}

export function vmdFromClip(clip: Clip, modelName: Uint8Array): Uint8Array<ArrayBuffer> {
  return wholeBytes(vmdPartsOf(clip, modelName));
}
