import { expect, test } from 'vitest';
import { sampleTune } from '../../../../engine/sample/tune.ts';
import { suggestOffset } from '../../../../engine/tools/line-up/suggest-offset.ts';
import { analyseSong } from '../../../../engine/tools/music/analyse-song.ts';
import { linedUp } from '../../../../engine/tools/music/song-span.ts';
import { makeMusic, randomFrom } from '../../../support/music.ts';
import { sampleFiles } from '../../../support/sample.ts';
import { boneKey, openBytes, trackWith, vmdWith } from '../../../support/scenes.ts';
import { recast } from '../camera/support.ts';

const SAMPLE = await openBytes(sampleFiles(), ['Butai.pmx', 'dance.vmd']);
const suggested = ({ project, models }, sound) => suggestOffset(project, models, analyseSong(sound));

/** A dancer with no model, who dips on each of these frames. */
function dipping(frames) {
  const keys = frames.flatMap((frame) => [boneKey(frame - 3), boneKey(frame, [0, -1, 0]), boneKey(frame + 3)]);
  return openBytes({ 'dips.vmd': vmdWith(trackWith('bone', 'センター', keys)) });
}

test.each([40, -55])('the lips find a song that was moved by %d frames, wherever it is now', (shift) => {
  const scene = { ...SAMPLE, project: { ...SAMPLE.project, soundOffset: 99 } };
  const { offset, from } = suggested(scene, linedUp(sampleTune(), shift));
  expect(from).toBe('lips');
  expect(Math.abs(offset + shift)).toBeLessThanOrEqual(2);
});

test('lip keys count on a model that has no mouth', () => {
  const [{ model }] = SAMPLE.models.values();
  const { offset, from } = suggested(recast(SAMPLE, { ...model, morphs: [] }), linedUp(sampleTune(), 40));
  expect([offset, from]).toEqual([expect.closeTo(-40, -0.7), 'lips']);
});

test('accents that follow an uneven rhythm give the offset surely', async () => {
  const random = randomFrom(2);
  const frames = Array.from({ length: 80 }, (_, hit) => 16 * hit + Math.floor(9 * random()));
  const timeOf = (beat) => (frames[Math.floor(beat)] ?? Infinity) / 30;
  const song = makeMusic({ bpm: 120, seconds: 44, drums: 'kick', hats: 0, timeOf });
  expect(suggested(await dipping(frames.map((frame) => frame + 70)), song)).toMatchObject({
    offset: 70,
    from: 'accents',
  });
});

test('a steady bounce is only a guess, another tempo gives nothing, and so do stillness and silence', async () => {
  const bounce = await dipping(Array.from({ length: 60 }, (_, beat) => 52 + 15 * beat));
  expect(suggested(bounce, makeMusic({ bpm: 120, seconds: 30 }))).toEqual({
    offset: expect.closeTo(52, -0.5),
    confidence: 'guess',
    from: 'accents',
  });
  expect(suggested(bounce, makeMusic({ bpm: 133, seconds: 30 }))).toBeUndefined();
  expect(suggested(bounce, { rate: 8000, channels: [new Float32Array(160_000)] })).toBeUndefined();
  expect(
    suggested(await openBytes({ 'still.vmd': vmdWith(trackWith('bone', 'センター', [boneKey(600)])) }), sampleTune()),
  ).toBeUndefined();
});
