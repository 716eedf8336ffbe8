import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { encodeCp932 } from '../../formats/text/cp932.ts';
import { CAMERA_MODEL_NAME } from '../../formats/vmd/vmd.ts';
import { putKeys } from '../document/change-keys.ts';
import { columnsOf, type Key } from '../document/columns.ts';
import { emptyTrack, type Track, trackId } from '../document/track.ts';
import type { TrackKind } from '../document/track-kinds.ts';
import { vmdFromClip } from '../files/vmd/clip-to-vmd.ts';
import { morphKeys } from './dance/acting.ts';
import { boneKeys } from './dance/dance.ts';
import { cameraKeys } from './dance/shots.ts';
import { buildDancer, DANCER_NAME } from './dancer/dancer.ts';
import { textureFiles } from './dancer/textures.ts';
import { sampleSyllables } from './melody.ts';

function tracksOf(kind: TrackKind, keysByName: Iterable<readonly [string, readonly Key[]]>): Track[] {
  return Array.from(keysByName, ([name, keys]) => putKeys(emptyTrack(kind, name), columnsOf(kind, keys)));
}

function vmdOf(modelName: string, tracks: readonly Track[]): Uint8Array<ArrayBuffer> {
  const clip = { name: '', tracks: new Map(tracks.map((track) => [trackId(track.kind, track.name), track])) };
  return vmdFromClip(clip, encodeCp932(modelName));
}

/** The built-in dancer, her dance and its camera, then her textures. Every call returns the same bytes. */
export function sampleFiles(): Record<string, Uint8Array<ArrayBuffer>> {
  return {
    'Butai.pmx': writePmx(buildDancer()),
    'dance.vmd': vmdOf(DANCER_NAME, [
      ...tracksOf('bone', boneKeys()),
      ...tracksOf('morph', morphKeys(sampleSyllables())),
    ]),
    'camera.vmd': vmdOf(CAMERA_MODEL_NAME, tracksOf('camera', [['', cameraKeys()]])),
    ...textureFiles(),
  };
}
