import { expect, test } from 'vitest';
import { lyricLines } from '../../../../engine/playback/finish/lyric-lines.ts';
import { fadeVeils, letterboxBar, transitionVeils } from '../../../../engine/playback/finish/veils.ts';
import { singLyrics } from '../../../../engine/tools/lips/sing-lyrics.ts';
import { singNotes } from '../../../../engine/tools/lips/text/sing-notes.ts';
import { tinyModel } from '../../../support/models.ts';
import { edited, sceneWith } from '../../../support/scenes.ts';

const opacities = (veilsAt, finish, frames) =>
  frames.map((frame) => 1 - veilsAt(finish, frame).reduce((left, { opacity }) => left * (1 - opacity), 1));

test('a fade is even, and its colour holds until the next', () => {
  const fades = [
    [60, 70, 'in'],
    [10, 20, 'in'],
    [40, 44, 'out'],
    [90, 92, 'out'],
  ].map(([start, end, direction]) => ({ start, end, direction, color: 'black' }));
  const frames = [0, 10, 15, 20, 39, 40, 42, 43, 50, 65, 70, 900];
  expect(opacities(fadeVeils, fades, frames)).toEqual([1, 1, 0.5, 0, 0, 0.25, 0.75, 1, 1, 0.5, 0, 1]);
});

test('a flash starts on its cut, and a dip is deepest there', () => {
  const on = (kind) =>
    opacities(transitionVeils, { transitions: [{ frame: 20, kind, length: 8 }] }, [16, 18, 19.5, 20, 22, 24, 28]);
  expect(on('flash')).toEqual([0, 0, 0, 1, 0.5625, 0.25, 0]);
  expect(on('black')).toEqual([0, 0.5, 0.875, 1, 0.5, 0, 0]);
});

test('bars leave the aspect ratio that was asked for, and do not close a portrait picture', () => {
  expect(
    [
      [1920, 1080],
      [1080, 1920],
      [2520, 1080],
    ].map((size) => letterboxBar(2, ...size)),
  ).toEqual([60, 60, 0]);
});

const pair = sceneWith([[tinyModel()], [tinyModel()]]);
const [first, second] = pair.project.actors.map(({ id }) => id);
const singing = (scene, actor, syllables, offset = 0) => edited(scene, 'syllables.fill', { actor, syllables, offset });
const texts = ({ project }) => lyricLines(project.actors).map(({ text }) => text);
const run = (words, from) =>
  [...words].map((text, at) => ({ text, vowel: 'a', start: from + 6 * at, end: from + 6 * at + 6, strength: 1 }));

test('lyrics read as they were written, also after a syllable is split or its reading corrected', async () => {
  const { timed } = await singLyrics(
    '[00:01.00]「桜(さくら)」が咲(さ)いた！\n[00:03.00]Hello, bright 空(そら)\n[00:05.00]',
  );
  const sung = singing(pair, first, timed);
  const wanted = ['「桜」が咲いた！', 'Hello, bright 空'];
  expect(texts(sung)).toEqual(wanted);
  const [line, next] = lyricLines(sung.project.actors);
  expect(line.pieces[0]).toEqual({ text: '「桜」', start: 30, end: expect.closeTo(timed[2].end, 2) });
  expect([line.start, line.end <= next.start]).toEqual([18, true]);

  const retyped = async (blocks, text) =>
    edited(sung, 'syllables.retype', { actor: first, blocks, syllables: (await singLyrics(text)).lines.flat() });
  expect(texts(await retyped([4], 'ざ'))).toEqual(wanted);
  expect(texts(await retyped([3], 'も'))).toEqual(['「桜」も咲いた！', wanted[1]]);
  expect(texts(await retyped([5, 6], 'くよ'))).toEqual(['「桜」が咲くよ', wanted[1]]);
  expect(
    texts(edited(sung, 'blocks.split', { actor: first, row: 'syllables', frame: Math.round(timed[6].start + 2) })),
  ).toEqual(wanted);
});

test('the words of a score keep their spaces', async () => {
  const notes = ['Twin-', 'kle', 'lit-', 'tle', 'star'].map((lyric, at) => ({
    lyric,
    start: at / 2,
    end: (at + 1) / 2,
    pitch: 60,
  }));
  expect(texts(singing(pair, first, (await singNotes(notes, 'english')).syllables))).toEqual(['Twinkle little star']);
});

test('lines break at rests and when too long, unison shows once, and two parts get a lane each', () => {
  const verse = [...run('さくら', 0), ...run('さいた', 40)];
  const both = singing(singing(pair, first, verse), second, [...verse, ...run('はるが', 200)], 2);
  expect(texts(both)).toEqual(['さくら', 'さいた', 'はるが']);
  const duet = singing(singing(pair, first, verse), second, run('はるが', 4));
  expect(lyricLines(duet.project.actors).map(({ lane }) => lane)).toEqual([0, 1, 0]);
  expect(texts(singing(pair, first, [...run('ら'.repeat(12), 0), ...run('る'.repeat(14), 76)]))).toEqual([
    'ら'.repeat(12),
    'る'.repeat(14),
  ]);
  expect(texts(singing(pair, first, run('あいうえおん', 0)))).toEqual([]);
});

test('vowels that were heard in a recording stay out of lyrics that join their passage', () => {
  const heard = singing(pair, first, run('おおあおいうえ', 0));
  expect(texts(singing(heard, first, run('はるが', 18)))).toEqual(['はるが']);
  expect(texts(singing(singing(pair, first, run('はるがきた', 0)), first, run('おあ', 18)))).toEqual(['はるが']);
  expect(texts(singing(pair, first, run('あおいそら', 0)))).toEqual(['あおいそら']);
});
