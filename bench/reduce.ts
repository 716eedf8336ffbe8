import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { putKeys } from '../engine/document/change-keys.ts';
import { type Clip, countKeys, lastFrameOfClip, mapTracks } from '../engine/document/clip.ts';
import { columnsOf } from '../engine/document/columns.ts';
import { clipsFromVmd } from '../engine/files/vmd/vmd-to-clips.ts';
import { sampleKey } from '../engine/playback/sampling/sample-track.ts';
import { reduceClip } from '../engine/tools/reduce/reduce-clip.ts';
import { readPmx } from '../formats/pmx/read-pmx.ts';
import { readVmd } from '../formats/vmd/read-vmd.ts';

const TIMES = 3;
const GOALS = { keys: 1.25, growth: TIMES * 1.25 };

/** A key on every frame, with the motion played so many times over. */
function baked(clip: Clip, times: number): Clip {
  const length = lastFrameOfClip(clip) + 1;
  return mapTracks(clip, (track) => {
    if (track.kind !== 'bone' && track.kind !== 'morph') return track;
    const keys = Array.from({ length: length * times }, (_, frame) => ({ ...sampleKey(track, frame % length), frame }));
    return putKeys({ ...track, chunks: [] }, columnsOf(track.kind, keys));
  });
}

export function benchReduce(corpus: string): boolean {
  const { model } = readPmx(readFileSync(join(corpus, 'models/初音ミク/初音ミク.pmx')));
  const clip = clipsFromVmd(readVmd(readFileSync(join(corpus, 'motions/wavefile/wavefile_v2.vmd'))).vmd).model;
  const [once, longer] = [1, TIMES].map((times) => {
    const [dense, start] = [baked(clip, times), performance.now()];
    const keys = countKeys(reduceClip(dense, model).clip);
    return { keys, from: countKeys(dense), seconds: (performance.now() - start) / 1000 };
  });
  const [share, growth] = [once.keys / countKeys(clip), longer.seconds / once.seconds];
  const isMet = share <= GOALS.keys && growth <= GOALS.growth;
  const figures = `${share.toFixed(2)} of the original's, in ${once.seconds.toFixed(1)} s; ${TIMES} times the length takes ${growth.toFixed(1)} times as long`;
  console.log(`${isMet ? 'met   ' : 'MISSED'} reduce ${once.from} keys to ${once.keys}: ${figures}`);
  return isMet;
}
