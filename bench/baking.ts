import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gatherKeys } from '../engine/document/columns.ts';
import { FRAMES_PER_SECOND } from '../engine/document/project.ts';
import { TRACK_LAYOUTS } from '../engine/document/track-kinds.ts';
import { readVmd } from '../formats/vmd/read-vmd.ts';
import { emptyVmd, type NamedKeyColumns, PHYSICS_OFF } from '../formats/vmd/vmd.ts';
import { writeVmd } from '../formats/vmd/write-vmd.ts';
import { printRow } from './race.ts';
import { measureCommand, releasedCommand } from './released.ts';
import { builtCommand } from './timeline-window.ts';

const FRAMES = 40 * 60 * FRAMES_PER_SECOND;
const GOAL = 2;

/** A dance's bone keys, repeated for `FRAMES`. */
function repeated(bytes: Uint8Array): Uint8Array {
  const { bones, modelName } = readVmd(bytes).vmd;
  const [count, length] = [bones.frames.length, bones.frames.reduce((a, b) => Math.max(a, b)) + 1];
  const frameOf = (key: number): number => bones.frames[key % count] + length * Math.floor(key / count);
  const all = Uint32Array.from({ length: count * Math.ceil(FRAMES / length) }, (_, key) => key);
  const kept = all.filter((key) => frameOf(key) <= FRAMES);
  const sources = kept.map((key) => key % count);
  const keys = { ...gatherKeys(TRACK_LAYOUTS.bone, bones, sources), frames: kept.map(frameOf) };
  return writeVmd({
    ...emptyVmd(modelName),
    bones: { ...keys, names: bones.names, tracks: sources.map((key) => bones.tracks[key]) },
  });
}

/** Two builds' simulations drift apart, as any two do. So the files must have the same keys, and the same values where physics is on. */
function agree(ours: NamedKeyColumns, theirs: NamedKeyColumns): boolean {
  const columns = ({ frames, tracks, flags, values }: NamedKeyColumns): Buffer =>
    Buffer.concat(
      [frames, tracks, flags, values.filter((_, at) => flags[2 * Math.floor(at / 7)] !== PHYSICS_OFF[0])].map(
        ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength),
      ),
    );
  return columns(ours).equals(columns(theirs));
}

/** The most memory that `export --physics` holds for a 40-minute dance. */
export function benchBaking(corpus: string, folder: string): boolean {
  const released = releasedCommand('baking');
  if (!released) return true;
  const [dance, model] = [join(folder, 'long.vmd'), join(corpus, 'models/reze/reze.pmx')];
  writeFileSync(dance, repeated(readFileSync(join(corpus, 'motions/Classic.vmd'))));
  const outputs = ['ours.vmd', 'theirs.vmd'].map((name) => join(folder, name));
  const [ours, theirs] = [builtCommand(folder), released].map(
    (main, side) => measureCommand(main, ['export', model, dance, '--physics', '-o', outputs[side]]).peakBytes,
  );
  const [a, b] = outputs.map((path) => readVmd(readFileSync(path)).vmd.bones);
  const isSame = agree(a, b);
  const isMet = isSame && theirs / ours >= GOAL;
  const sizes = [ours, theirs].map((bytes) => `${(bytes / 1e6).toFixed(0)} MB`);
  const work = 'peak memory of baking 40 minutes';
  printRow(
    isMet ? 'met' : 'MISSED',
    work,
    'released',
    ...sizes,
    (theirs / ours).toFixed(2),
    String(GOAL),
    isSame ? 'same' : 'DIFFER',
  );
  return isMet;
}
