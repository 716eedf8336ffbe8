import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Clip, countKeys } from '../engine/document/clip.ts';
import { readMotion } from '../engine/files/vmd/vmd-to-clips.ts';
import { singNotes } from '../engine/tools/lips/text/sing-notes.ts';
import { readScore } from '../formats/score/read-score.ts';
import { actor, exportedClip, FACE, rowOf, singing } from '../tests/engine/tools/lips/support.ts';
import { lipFigures, PEOPLES_LIPS } from '../tests/support/lip-figures.ts';
import { edited, sceneWith } from '../tests/support/scenes.ts';

const LAST = 7000;
/** Four minutes of eighth notes at 150 beats a minute. */
const NOTES = 1200;
const GOAL = { seconds: 2, keys: 10_000 };

function printFigures(name: string, clip: Clip): void {
  const figures = Object.entries(lipFigures(clip, LAST)).map(([figure, spread]) => `${figure} ${spread.join(' / ')}`);
  console.log(`       ${name}: ${figures.join(', ')}`);
}

/** Prints how people's lip keys move, beside ours for the same syllables, and times a long score. */
export async function benchLips(corpus: string): Promise<boolean> {
  for (const path of PEOPLES_LIPS) {
    const { model: clip } = readMotion(readFileSync(join(corpus, path)), path);
    const scene = sceneWith([[FACE, ...[...clip.tracks.values()].filter(({ kind }) => kind === 'morph')]]);
    const read = rowOf(edited(scene, 'syllables.fromKeys', { actor, range: [0, LAST] }));
    printFigures(path, clip);
    printFigures('  ours', exportedClip(singing(read.map((syllable: object) => ({ ...syllable, strength: 1 })))));
  }
  const words = [...'まわたりのひかぼうえんあいおらR'];
  const notes = Array.from(
    { length: NOTES },
    (_, at) => `[#${at}]\nLength=240\nLyric=${words[at % words.length]}\nNoteNum=60\n`,
  );
  const bytes = new TextEncoder().encode(`[#SETTING]\nTempo=150\n${notes.join('')}[#TRACKEND]\n`);
  const before = performance.now();
  const keys = countKeys(exportedClip(singing((await singNotes(readScore(bytes).tracks[0].notes)).syllables)));
  const seconds = (performance.now() - before) / 1000;
  const isMet = seconds < GOAL.seconds && keys < GOAL.keys;
  console.log(`${isMet ? 'met   ' : 'MISSED'} lips for four minutes of a score: ${seconds.toFixed(2)} s, ${keys} keys`);
  return isMet;
}
