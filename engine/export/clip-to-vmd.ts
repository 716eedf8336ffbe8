import { emptyVmd, type KeyColumns, type NamedKeyColumns, type PropertyKey, type Vmd } from '../../formats/vmd/vmd.ts';
import { sampleFlag } from '../animation/sample-track.ts';
import type { Clip } from '../document/clip.ts';
import { gatherKeys, joinKeys } from '../document/columns.ts';
import { keyAt } from '../document/find-keys.ts';
import { orderByFrame } from '../document/sort-keys.ts';
import { emptyTrack, keyCount, TRACK_LAYOUTS, type Track, type TrackKind } from '../document/track.ts';
import { storedName } from '../io/track-names.ts';

function tracksOf(clip: Clip, kind: TrackKind): Track[] {
  return [...clip.tracks.values()].filter((track) => track.kind === kind);
}

function joined(clip: Clip, kind: TrackKind): KeyColumns {
  return joinKeys(
    TRACK_LAYOUTS[kind],
    tracksOf(clip, kind).flatMap((track) => track.chunks),
  );
}

function namedKeys(clip: Clip, kind: 'bone' | 'morph'): NamedKeyColumns {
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
  return Uint32Array.from(new Set([...joined(clip, 'visibility').frames, ...joined(clip, 'ik').frames])).sort();
}

/** A record that came from a file lists the switches that it listed there. A new one states them all. */
function propertyKeys(clip: Clip): PropertyKey[] {
  const [visibility = emptyTrack('visibility')] = tracksOf(clip, 'visibility');
  const switches = tracksOf(clip, 'ik').map((track) => ({ track, name: storedName(track) }));
  return Array.from(propertyFrames(clip), (frame) => ({
    frame,
    visible: sampleFlag(visibility, frame),
    ik: switches
      .filter(({ track }) => keyAt(track, frame) || !keyAt(visibility, frame))
      .map(({ track, name }) => ({ name, enabled: sampleFlag(track, frame) })),
  }));
}

/** Records come in frame order. Kinds that a VMD has no place for are left out. */
export function vmdFromClip(clip: Clip, modelName: Uint8Array): Vmd {
  return {
    ...emptyVmd(modelName),
    bones: namedKeys(clip, 'bone'),
    morphs: namedKeys(clip, 'morph'),
    camera: joined(clip, 'camera'),
    light: joined(clip, 'light'),
    shadow: joined(clip, 'shadow'),
    properties: propertyKeys(clip),
  };
}
