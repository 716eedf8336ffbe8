import type { Project } from '../../document/project.ts';
import { VOWELS } from '../../document/syllables.ts';
import { quantile } from '../../math/numbers.ts';
import { shapeMorphs } from '../../playback/face/mouth-shapes.ts';
import { faceModelOf, standInFace } from '../../playback/face/stand-in-face.ts';
import { faceSampler } from '../../playback/group/actor-layers.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { bandPassed, correlations, type Offsets, standardised, summed } from './matching.ts';

/** A syllable's own changes are quicker than this many frames. */
const SYLLABLE = 15;

/** For each vowel, its greatest weight on any model, on each frame. Keys count even if the model lacks their morph. */
export function vowelWeights(project: Project, models: Models, frames: number): Float64Array[] {
  const vowels = VOWELS.map(() => new Float64Array(frames));
  const faces = project.actors
    .filter(({ kind }) => kind === 'model')
    .flatMap((actor) => {
      const own = faceModelOf(models, actor);
      const hasAll = VOWELS.every((vowel) => shapeMorphs(own)[vowel] >= 0);
      return (hasAll ? [own] : [own, standInFace()]).map((model) => ({ actor, model }));
    });
  for (const { actor, model } of faces) {
    const morphs = VOWELS.map((vowel) => shapeMorphs(model)[vowel]);
    if (morphs.every((morph) => morph < 0)) continue;
    const weightsAt = faceSampler(model, project, actor);
    for (let frame = 0; frame < frames; frame++) {
      const weights = weightsAt(frame);
      for (const [vowel, morph] of morphs.entries())
        vowels[vowel][frame] = Math.max(vowels[vowel][frame], weights[morph] ?? 0);
    }
  }
  return vowels;
}

export function logLevels(bands: readonly Float32Array[]): Float64Array[] {
  const floor = 0.01 * Math.max(1e-6, ...bands.map((band) => quantile(band, 0.9)));
  return bands.map((band) => Float64Array.from(band, (level) => Math.log(level + floor)));
}

/**
 * How well the lips fit the song at each offset. Every singer is louder with an open mouth, and has more sound from 750
 * to 1,600 Hz on あ and お than on い and う. The rest depends on the singer, so any dependence of a band on a vowel counts too.
 */
export function lipMatch(
  vowels: readonly Float64Array[],
  bands: readonly Float32Array[],
  offsets: Offsets,
): Float64Array {
  const voice = logLevels(bands).slice(1);
  const all = summed(voice);
  const colours = voice.map((band) => band.map((level, at) => level - all[at] / voice.length));
  const [seen, heard] = [
    [...vowels, summed(vowels)],
    [...colours, all],
  ].map((signals) => signals.map((signal) => bandPassed(signal, 0, SYLLABLE)));
  const squares = correlations(seen, heard, offsets).map((each) => each.map((value) => value ** 2));
  const [a, i, u, , o] = vowels;
  const [openness, formant] = [
    a.map((weight, at) => weight + o[at] / 2 - i[at] - u[at]),
    all.map((_, at) => voice[3][at] + voice[4][at] - voice[1][at] - voice[6][at]),
  ].map((signal) => bandPassed(signal, 0, SYLLABLE));
  const known = summed([
    ...correlations([openness], [formant], offsets),
    ...correlations(seen.slice(-1), heard.slice(-1), offsets),
  ]);
  return summed([bandPassed(summed(squares).map(Math.sqrt), 0, 4 * SYLLABLE), standardised(known)]);
}
