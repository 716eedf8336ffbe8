import { describe, expect, test } from 'vitest';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { leadTrack } from '../../../formats/score/read-score.ts';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { corpusBytes, hasCorpus } from '../../support/corpus.ts';
import { ids, utf8 } from '../fixtures/bytes.ts';
import {
  beats,
  read,
  SAMPLE_SUNG,
  SAMPLES,
  spell,
  sung,
  TEXT_SAMPLES,
  vpr,
  vprPart,
  vsqx,
  words,
} from './score-files.ts';

test.each(SAMPLES)('%s is known by its content, and sings the same as the others', (_, bytes) => {
  expect(detectKind(bytes, 'misleading.vac')).toBe('score');
  expect(sung(bytes)).toBe(SAMPLE_SUNG);
});

test.each(TEXT_SAMPLES)('%s reads the same however it was saved', (_, text) => {
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  const lineEnds = ['\r\n', '\r'].map((end) => utf8(text.replaceAll('\n', end)));
  for (const bytes of [
    utf8(`\ufeff${text}`),
    utf8(`\n${text}\n\n`),
    utf16(),
    utf16().swap16(),
    encodeCp932(text),
    ...lineEnds,
  ]) {
    expect(detectKind(bytes)).toBe('score');
    expect(sung(bytes)).toBe(SAMPLE_SUNG);
  }
});

test.each([
  [['ｶﾞ', 'か\u3099', 'う゛', 'す’', '「あ」'], 'ガ, が, ゔ, す, あ'],
  [['あ', '-', '－', 'ー', '〜', '+'], 'あ, ~, ~, ~, ~, ~'],
  [['-', 'あ', 'br', 'Sil', 'cl', '息'], ', あ, っ, 息'],
  [['beau-', '-', 'ti-', 'ful,', "don't", 'hap', '-py'], "beau, ~, +ti, +ful, don't, hap, +py"],
  [['さくら', '+', 'read[r iy d]', '[k a]', 'a か_C4'], 'さくら, +, read, ka, か'],
])('the lyrics %j become bare syllables', (lyrics, expected) => expect(words(vsqx(beats(...lyrics)))).toBe(expected));

test('overlapping notes are cut short, and of notes that start together one stays, with a warning', () => {
  const score = read(
    vsqx([
      [480, 480, 'い', 60],
      [0, 960, 'あ'],
      [480, 480, 'う', 64],
      [960, 0, 'え'],
    ]),
  );
  expect(spell(score.tracks[0])).toBe('あ 0-0.5, う 0.5-1');
  expect(ids(score.warnings)).toEqual(['score.stacked']);
});

test('the lead track has lyrics, is not muted, and has the most notes', () => {
  const track = (lyrics, more) => ({ parts: [vprPart(beats(...lyrics))], ...more });
  const lead = (...tracks) => leadTrack(read(vpr(tracks)));
  expect(lead(track('あ'), track('あい'), track('あい'))).toBe(1);
  expect(lead(track('あいう', { isMuted: true }), track('あ'))).toBe(1);
  expect(lead(track('あいう'), track('あ', { isSoloMode: true }))).toBe(1);
  expect(lead(track(['', '']), track('あ', { isMuted: true }))).toBe(1);
});

describe.skipIf(!hasCorpus)('real scores (skipped where the corpus is absent)', () => {
  const real = (path) => {
    const bytes = corpusBytes(`singing/${path}`);
    expect(detectKind(bytes)).toBe('score');
    return read(bytes);
  };
  const scale = 'ど れ み ふぁ そ ら し ど'
    .split(' ')
    .map((lyric, at) => ({ start: at / 2, end: (at + 1) / 2, lyric }));
  const files = ['musicXml.musicxml', 'openutau.ustx', 'standard.mid', 'synthV.svp', 'utau.ust', 'vpr.vpr', 'vsq.vsq'];

  test.each([...files.map((name) => `scale/${name}`), 'tsukuyomi_vcv.ust'])('%s sings the scale', (path) => {
    expect(real(path).tracks.map(({ notes }) => notes)).toEqual([scale]);
  });

  test('the VSQX of the scale has all eight notes on one tick, and says so', () => {
    const { tracks, warnings } = real('scale/vsqx.vsqx');
    expect(spell(tracks[0])).toBe('ど 0.25-0.75');
    expect(warnings[0].values.count).toBe(7);
  });

  test('a whole song has one note for each syllable, with its ties joined', () => {
    const { notes } = real('haruga_kita.xml').tracks[0];
    expect([notes.length, notes[0].start, notes.at(-1).end]).toEqual([90, 4, 59.5]);
    expect(notes.every(({ lyric }) => lyric.length === 1)).toBe(true);
  });
});
