import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { putKeys } from '../engine/document/change-keys.ts';
import { type Clip, countKeys, lastFrameOfClip, mapTracks } from '../engine/document/clip.ts';
import { shiftColumns } from '../engine/document/columns.ts';
import { keysIn } from '../engine/document/find-keys.ts';
import { vmdFromClip } from '../engine/files/vmd/clip-to-vmd.ts';
import { readMotion } from '../engine/files/vmd/vmd-to-clips.ts';
import { clipMotion, createPoser } from '../engine/playback/sampling/motion.ts';
import type { Model } from '../formats/pmx/model.ts';
import { readPmx } from '../formats/pmx/read-pmx.ts';
import { runRace, Timed } from './race.ts';
import { measureCommand, releasedCommand } from './released.ts';
import { builtCommand } from './timeline-window.ts';

/** Each dance is played so many times over, which makes it about 3 minutes 36 seconds long. */
const DANCES = [
  { name: 'Gimme', dance: 'shows/gimme/GimmeGimme_with_emotion.vmd', times: 1, model: 'models/reze/reze.pmx' },
  {
    name: 'Sweet Magic',
    dance: 'shows/sweet_magic/sweetmagic-left.vmd',
    times: 1,
    model: 'models/gene/Gene_light.pmx',
  },
  { name: 'Classic twice', dance: 'motions/Classic.vmd', times: 2, model: 'models/初音ミク/初音ミク.pmx' },
];

/** Each build keeps every bone within `tolerance` of the same wanted pose. The released `fit` knows no contacts. */
const COMMANDS = [
  { words: ['fit'], ownWords: ['--no-contacts'], tolerance: 0.015 },
  { words: ['legs', '--to', 'rotations'], ownWords: [], tolerance: 0.015 },
  { words: ['in-place'], ownWords: [], tolerance: 0.015 },
  { words: ['reduce'], ownWords: [], tolerance: 0.05 },
];

/** Two greedy searches that round differently end a few keys apart, either way. */
const SPARE_KEYS = 1.001;

const clipAt = (path: string): Clip => readMotion(readFileSync(path)).model;

function repeated(clip: Clip, times: number): Clip {
  const length = lastFrameOfClip(clip) + 1;
  const passes = Array.from({ length: times - 1 }, (_, pass) => (pass + 1) * length);
  return mapTracks(clip, (track) => passes.reduce((all, by) => putKeys(all, shiftColumns(keysIn(track), by)), track));
}

/** The furthest that any bone is apart on any frame. */
function furthestApart(model: Model, one: Clip, other: Clip): number {
  const [poseOne, poseOther] = [one, other].map((clip) => createPoser(model, clipMotion(model, clip)));
  let furthest = 0;
  for (let frame = 0, last = lastFrameOfClip(other); frame <= last; frame++) {
    const [a, b] = [poseOne(frame).pose.positions, poseOther(frame).pose.positions];
    for (let at = 0; at < a.length; at += 3)
      furthest = Math.max(furthest, Math.hypot(a[at] - b[at], a[at + 1] - b[at + 1], a[at + 2] - b[at + 2]));
  }
  return furthest;
}

/** The processor time of whole commands that fit new keys to a dance, beside those of the released build. */
export async function benchRefitting(corpus: string, folder: string): Promise<boolean> {
  const released = releasedCommand('refitting');
  if (!released) return true;
  const own = builtCommand(folder);
  let [areMet, runs] = [true, 0];
  for (const { name, dance, times, model: modelPath } of DANCES) {
    const files = [join(corpus, modelPath), join(folder, 'dance.vmd')];
    const { model } = readPmx(readFileSync(files[0]));
    writeFileSync(files[1], vmdFromClip(repeated(clipAt(join(corpus, dance)), times), new Uint8Array()));
    const run = (command: string, words: readonly string[]): Timed => {
      const output = join(folder, `${runs++}.vmd`);
      return new Timed(measureCommand(command, [...words, ...files, '-o', output]).milliseconds, output);
    };
    for (const { words, ownWords, tolerance } of COMMANDS) {
      let figures = '';
      const isMet = await runRace({
        name: `${words[0]} on ${name}`,
        peerName: 'the released build',
        goal: 3,
        rounds: [0, 3],
        ours: () => run(own, [...words, ...ownWords]),
        peer: () => run(released, words),
        agree(...paths: [string, string]) {
          const [ours, theirs] = paths.map(clipAt);
          const apart = furthestApart(model, ours, theirs);
          figures = `${countKeys(ours)} keys against ${countKeys(theirs)}, at most ${apart.toFixed(3)} units apart`;
          return apart <= 2 * tolerance && countKeys(ours) <= SPARE_KEYS * countKeys(theirs);
        },
      });
      console.log(`        ${figures}`);
      areMet &&= isMet;
    }
    const [floor] = [0, 1, 2]
      .map(() => run(own, ['export']).milliseconds)
      .sort((a, b) => a - b)
      .slice(1);
    console.log(`        Starting, opening and writing alone (export) take ${floor.toFixed(0)} ms of each.`);
  }
  return areMet;
}
