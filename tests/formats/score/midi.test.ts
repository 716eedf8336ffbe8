import { expect, test } from 'vitest';
import { leadTrack } from '../../../formats/score/read-score.ts';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { hex, join, u8, utf8, zeros } from '../fixtures/bytes.ts';
import { beats, meta, midi, noteEvents, read, setTempo, spell, sung, words } from './score-files.ts';

const tune = (pitches, length = 480) => pitches.map((pitch, at) => [at * length, length, '', pitch]);
const texts = (type, list, early = 0) => list.map((text, at) => meta(Math.max(at * 480 - early, 0), type, text));

test('tempo changes apply to every track, but not to SMPTE time', () => {
  const tracks = [[setTempo(500, 60)], noteEvents([[0, 1000, 'あ']])];
  expect(sung(midi(tracks, 500))).toBe('あ 0-1.5');
  expect(sung(midi(tracks, 0xe728))).toBe('あ 0-1');
  expect(sung(join(utf8('RIFF\0\0\0\0RMIDdata'), zeros(4), midi(tracks, 500)))).toBe('あ 0-1.5');
});

test('a velocity of 0 ends a note, even one that was struck again first', () => {
  const events = [
    [0, u8(0x90, 60, 99)],
    [480, u8(60, 99)],
    [480, u8(60, 0)],
    [720, u8(60, 0)],
    [960, u8(62, 99)],
  ];
  expect(sung(midi([events]))).toBe('0-0.5, 0.5-0.75, 1-1.5');
});

test('chords and the notes under a held one become one line', () => {
  const notes = [
    [0, 960, '', 60],
    [0, 960, '', 72],
    [480, 240, '', 55],
    [940, 500, '', 71],
    [950, 490, '', 64],
  ];
  const score = read(midi([noteEvents(notes)], 500));
  expect(spell(score.tracks[0])).toBe('0-0.94, 0.94-1.44');
  expect(score.warnings).toBeUndefined();
});

test('a format 0 file is split by channel, without drums, and the lyrics find their channel', () => {
  const [drums, bass] = [noteEvents(tune([36, 38, 36]), 9), noteEvents(tune([40, 40, 40, 40, 40, 40], 240), 0)];
  const score = read(midi([[meta(0, 3, 'Song'), ...drums, ...bass, ...noteEvents(beats(...'あいう'), 3)]]));
  expect(score.tracks.map(({ name }) => name)).toEqual(['Song #1', 'Song #4']);
  expect(spell(score.tracks[leadTrack(score)])).toBe('あ 0-0.5, い 0.5-1, う 1-1.5');
});

test('lyrics may be in Shift-JIS or GBK', () => {
  expect(words(midi([noteEvents(beats(...'そらをとぶ'), 0, encodeCp932)]))).toBe('そ, ら, を, と, ぶ');
  expect(words(midi([noteEvents(beats('ced2', 'c3c7', 'b5c4', 'b8e8', 'c9f9'), 0, hex)]))).toBe('我, 们, 的, 歌, 声');
});

test('a note without a lyric holds the one before it, or sings on through a phrase, until a rest', () => {
  const notes = [...beats('あ', '', '空[そら]', ''), [4800, 480, '']];
  expect(words(midi([noteEvents(notes)]))).toBe('あ, ~, そら, +,');
});

test('the words of a karaoke file, early and on a track of their own, find the melody', () => {
  const lyrics = [
    meta(0, 1, '@KMIDI KARAOKE FILE'),
    meta(0, 1, '@TTitle'),
    ...texts(1, ['\\Twin', 'kle', ' lit', 'tle', '/star'], 40),
  ];
  const score = read(midi([lyrics, noteEvents(tune([48, 48], 1200)), noteEvents(tune([60, 60, 67, 67, 69]), 1)]));
  expect(leadTrack(score)).toBe(1);
  expect(spell(score.tracks[1])).toBe('Twin 0-0.5, +kle 0.5-1, lit 1-1.5, +tle 1.5-2, star 2-2.5');
});

test('lyrics without notes are sung, and comments are not', () => {
  expect(sung(midi([texts(5, ['la', 'li', '\r'])]))).toBe('la 0-0.5, li 0.5-1');
  expect(sung(midi([[meta(0, 1, 'Made by me'), ...noteEvents(tune([60]))]]))).toBe('0-0.5');
});

test('without lyrics, the lead is the most melodic track or the one that is named so', () => {
  const times = (count, list) => Array(count).fill(list).flat();
  const bass = noteEvents(tune(times(8, [36, 38, 40, 43]), 240));
  const arpeggio = noteEvents(tune(times(16, [60, 64, 67, 72]), 120));
  const chords = [60, 64, 67].flatMap((root) => noteEvents(tune(times(8, [root, root + 2]))));
  const melody = noteEvents(tune([64, 62, 60, 62, 64, 64, 67, 65, 64, 62]));
  expect(leadTrack(read(midi([bass, arpeggio, chords, melody])))).toBe(3);
  expect(leadTrack(read(midi([melody, [meta(0, 3, 'Vocal'), ...noteEvents(tune([60, 62, 67, 65]))]])))).toBe(1);
});
