import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Clip, lastFrameOfClip } from '../engine/document/clip.ts';
import { FRAMES_PER_SECOND } from '../engine/document/project.ts';
import { clipsFromVmd } from '../engine/files/vmd/vmd-to-clips.ts';
import { median } from '../engine/math/numbers.ts';
import { fitMotion } from '../engine/tools/fit/fit-motion.ts';
import { readPmd } from '../formats/pmd/read-pmd.ts';
import type { Model } from '../formats/pmx/model.ts';
import { readPmx } from '../formats/pmx/read-pmx.ts';
import { readVmd } from '../formats/vmd/read-vmd.ts';
import { addedAcceleration, framesInsideRigidBodies, knuckleErrors } from '../tests/support/contact-figures.ts';

const GOALS = { median: 0.15, worst: 0.4, stillInside: 0.25, ofLength: 0.1 };
const [MIKU, GENE, REZE] = ['初音ミク/初音ミク', 'gene/Gene_light', 'reze/reze'].map((name) => `models/${name}.pmx`);
const TARGETS = [
  GENE,
  REZE,
  'models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx',
  'projects/UserFile/Model/カイト.pmd',
];

function report(isMet: boolean, text: string): boolean {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${text}`);
  return isMet;
}

export function benchContacts(corpus: string): boolean {
  const modelAt = (path: string): Model =>
    (path.endsWith('.pmd') ? readPmd : readPmx)(readFileSync(join(corpus, path))).model;
  const clipAt = (path: string): Clip => clipsFromVmd(readVmd(readFileSync(join(corpus, path))).vmd).model;
  const bothWays = (clip: Clip, model: Model, source?: Model) =>
    [false, true].map((contacts) => [model, fitMotion(clip, model, source, { contacts }).clip] as const);

  const [miku, wavefile] = [modelAt(MIKU), clipAt('motions/wavefile/wavefile_v2.vmd')];
  const results = TARGETS.map((path) => {
    const [[plain, kept], last] = [bothWays(wavefile, modelAt(path), miku), lastFrameOfClip(wavefile)];
    const [before, after] = [plain, kept].map((played) => knuckleErrors([miku, wavefile], played, last));
    const [was, is] = [before, after].map(
      (errors) => `${median(errors).toFixed(2)} median, ${Math.max(...errors).toFixed(2)} worst`,
    );
    const isMet = median(after) <= GOALS.median && Math.max(...after) <= GOALS.worst;
    return report(
      isMet,
      `knuckles on ${path}: ${is} (was ${was}); acceleration +${addedAcceleration(plain, kept, last).toFixed(2)}`,
    );
  });

  const classic = clipAt('motions/Classic.vmd');
  const [[plain, kept], last] = [bothWays(classic, modelAt(REZE)), lastFrameOfClip(classic)];
  const [before, after] = [plain, kept].map((played) => framesInsideRigidBodies(played, last));
  const inside = `${after} frames of ${last + 1} (was ${before}); acceleration +${addedAcceleration(plain, kept, last).toFixed(2)}`;
  results.push(report(after <= before * GOALS.stillInside, `a hand inside the rigid bodies on ${inside}`));

  const [gimme, gene, start] = [clipAt('shows/gimme/GimmeGimme_with_emotion.vmd'), modelAt(GENE), performance.now()];
  fitMotion(gimme, gene);
  const [seconds, length] = [(performance.now() - start) / 1000, lastFrameOfClip(gimme) / FRAMES_PER_SECOND];
  const took = `fit ${length.toFixed(0)} s of dance in ${seconds.toFixed(1)} s, ${(seconds / length).toFixed(3)} of its length`;
  return [...results, report(seconds <= length * GOALS.ofLength, took)].every(Boolean);
}
