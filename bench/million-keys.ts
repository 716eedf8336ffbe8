import { addActor } from '../engine/document/actors.ts';
import { putKeys } from '../engine/document/change-keys.ts';
import { EMPTY_PROJECT, type Project } from '../engine/document/project.ts';
import { emptyTrack, type Track, trackId } from '../engine/document/track.ts';
import { TRACK_LAYOUTS } from '../engine/document/track-kinds.ts';
import { History } from '../engine/tools/history/history.ts';
import { labelOf, runEdit } from '../engine/tools/registry.ts';
import { allocateKeys } from '../formats/vmd/vmd.ts';

const BONES = 200;
const KEYS_EACH = 5000;

function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A million bone keys of noise, so that no two columns are alike. */
export function millionKeys(): Project {
  const random = randomFrom(1);
  const tracks = new Map<string, Track>();
  for (let bone = 0; bone < BONES; bone++) {
    const keys = allocateKeys(TRACK_LAYOUTS.bone, KEYS_EACH);
    for (let i = 0; i < KEYS_EACH; i++) keys.frames[i] = i * 2 + Math.round(random());
    for (const column of [keys.values, keys.curves, keys.flags]) {
      for (let i = 0; i < column.length; i++) column[i] = random() * 127;
    }
    tracks.set(trackId('bone', `bone${bone}`), putKeys(emptyTrack('bone', `bone${bone}`), keys));
  }
  return addActor(EMPTY_PROJECT, { kind: 'model', name: 'dancer' }, { name: 'noise', tracks })[0];
}

/** The heap and array buffers, after garbage collection. */
export function memoryInUse(collect: (() => void) | undefined = globalThis.gc): number {
  // The second collection finishes freeing array buffers.
  collect?.();
  collect?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Makes `count` one-key edits all over the million keys, and measures the memory that the history then holds. */
export function weighHistory(count: number, collect?: () => void): { history: History; held: number } {
  const history = new History(millionKeys());
  const random = randomFrom(2);
  const before = memoryInUse(collect);
  for (let step = 0; step < count; step++) {
    const [name, frame] = [`bone${Math.floor(random() * BONES)}`, Math.floor(random() * KEYS_EACH * 2)];
    const params = { clip: 'actor1', kind: 'bone', name, frame, values: [-1 - step] } as const;
    history.apply(labelOf('keys.set'), (state) => runEdit('keys.set', params, state, new Map()));
  }
  return { history, held: memoryInUse(collect) - before };
}
