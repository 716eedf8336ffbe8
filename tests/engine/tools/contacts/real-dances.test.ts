import { describe, expect, test } from 'vitest';
import { sliceTrack } from '../../../../engine/document/change-keys.ts';
import { mapTracks } from '../../../../engine/document/clip.ts';
import { median } from '../../../../engine/math/numbers.ts';
import { fitMotion } from '../../../../engine/tools/fit/fit-motion.ts';
import { addedAcceleration, framesInsideRigidBodies, knuckleErrors } from '../../../support/contact-figures.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { corpusClip, corpusModel } from '../../playback/mixing/support.ts';

const LAST = 960;
const opening = async (path) => mapTracks(await corpusClip(path), (track) => sliceTrack(track, [0, LAST]));

describe.skipIf(!hasCorpus)('real dances (need the corpus)', () => {
  test('knuckles that are near each other on Miku are as near on Gene', async () => {
    const [miku, gene] = await Promise.all(
      ['初音ミク/初音ミク.pmx', 'gene/Gene_light.pmx'].map((path) => corpusModel(`models/${path}`)),
    );
    const clip = await opening('motions/wavefile/wavefile_v2.vmd');
    const errors = knuckleErrors([miku, clip], [gene, fitMotion(clip, gene, miku).clip], LAST);
    expect(errors.length).toBeGreaterThan(30);
    expect(median(errors)).toBeLessThan(0.15);
    expect(Math.max(...errors)).toBeLessThan(0.4);
  });

  test('hands keep out of the rigid bodies of wide hips without a pop, with no source model', async () => {
    const [reze, clip] = [await corpusModel('models/reze/reze.pmx'), await opening('motions/Classic.vmd')];
    const [plain, kept] = [false, true].map((contacts) => [reze, fitMotion(clip, reze, undefined, { contacts }).clip]);
    const before = framesInsideRigidBodies(plain, LAST);
    expect(before).toBeGreaterThan(30);
    expect(framesInsideRigidBodies(kept, LAST)).toBeLessThan(before / 4);
    expect(addedAcceleration(plain, kept, LAST)).toBeLessThan(0.25);
  });
});
