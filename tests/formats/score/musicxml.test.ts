import { expect, test } from 'vitest';
import { leadTrack } from '../../../formats/score/read-score.ts';
import { lyric, musicXml, note, read, rest, spell, sung, tags, words } from './score-files.ts';

const divisions = (count) => tags({ attributes: tags({ divisions: count }) });
const tie = (type) => `<tie type="${type}"/>`;
const move = (name, duration) => tags({ [name]: tags({ duration }) });
const sound = (attributes) => `<direction><sound ${attributes}/></direction>`;
const forward = '<barline><repeat direction="forward"/></barline>';
const backward = (times = 2) => `<barline><repeat direction="backward" times="${times}"/></barline>`;
const ending = (number, type) => `<barline><ending number="${number}" type="${type}"/></barline>`;
const verses = (...texts) => note(texts.map((text, at) => (text ? lyric(text, at + 1) : '')).join(''));

test('a pickup is as long as its notes, an empty measure is full, and divisions may change', () => {
  const waltz = tags({ attributes: tags({ divisions: 2, time: tags({ beats: '2+1', 'beat-type': 4 }) }) });
  expect(sung(musicXml([waltz + note('a'), '', divisions(12) + rest(12) + note('b', 24)]))).toBe(
    'a 0-0.25, b 2.25-3.25',
  );
});

test('a tie lengthens a note, and a melisma holds its vowel', () => {
  const first = note('a', 1, tie('start'));
  const second = note('', 1, tie('stop')) + note() + note('b') + note('ー', 1, tie('stop')) + note('c', 1, tie('stop'));
  expect(sung(musicXml([first, second + rest() + note()]))).toBe('a 0-1, ~ 1-1.5, b 1.5-2.5, c 2.5-3, 3.5-4');
});

test('syllables join into words, and an elision shares a note', () => {
  const elided = '<lyric><text>mi</text><elision>‿</elision><text>a</text></lyric>';
  const measure =
    note(lyric('1. A', 1, 'begin')) + note('<lyric><extend/></lyric>') + note(lyric('men.', 1, 'end')) + note(elided);
  expect(words(musicXml([measure]))).toBe('A, ~, +men, mi a');
});

test('chords, grace notes and cue notes add no notes, and a breath mark leaves a gap', () => {
  const grace = `<note><grace/>${lyric('b')}</note>`;
  const breath = '<notations><articulations><breath-mark/></articulations></notations>';
  const measure =
    note() + note('a', 1, '<chord/>', 'E') + grace + note() + note('x', 1, '<cue/>') + note('c', 1, breath);
  const score = read(musicXml([measure]));
  expect(spell(score.tracks[0])).toBe('a 0-0.5, b 0.5-1, c 1.5-1.875');
  expect(score.warnings).toBeUndefined();
});

test('each voice with lyrics is a track, and all parts follow one tempo', () => {
  const voice = (number) => tags({ voice: number });
  const choir =
    note('a', 2, voice(1)) +
    move('backup', 2) +
    move('forward', 1) +
    note('b', 1, voice(2)) +
    move('backup', 2) +
    note('', 2, voice(3));
  const score = read(musicXml([`<sound tempo="60"/>${note('', 4)}`, note()], [choir, note('c')]));
  expect(score.tracks.map((track) => `${track.name}: ${spell(track)}`)).toEqual([
    'Part 0: 0-4, 4-5',
    'Part 1 #1: a 0-2, c 4-5',
    'Part 1 #2: b 1-2',
  ]);
  expect(leadTrack(score)).toBe(1);
});

test('a metronome mark counts where no tempo is played', () => {
  const metronome = `<metronome>${tags({ 'beat-unit': 'quarter', 'beat-unit-dot': '', 'per-minute': 'ca. 40' })}</metronome>`;
  const mark = (more = '') => tags({ direction: tags({ 'direction-type': metronome }) + more });
  expect(sung(musicXml([mark() + note('a') + mark('<sound tempo="240"/>') + note('b')]))).toBe('a 0-1, b 1-1.25');
});

test('a repeat returns to the tempo of its start', () => {
  const measures = [note('a'), sound('tempo="60"') + note('b') + backward()];
  expect(sung(musicXml(measures))).toBe('a 0-0.5, b 0.5-1.5, a 1.5-2, b 2-3');
});

test.each([
  [
    'verses and a refrain',
    [note('i'), forward + verses('a', 'b', 'c'), note('r') + backward(3)],
    'i, a, r, b, r, c, r',
  ],
  ['two repeats without a start sign', [note('a') + backward(), note('b') + backward()], 'a, a, b, b'],
  ['verses without a repeat', [verses('a', 'b'), verses('', 'd'), verses('e', 'f')], 'a, ~, e'],
  [
    'endings',
    [
      verses('a', 'b', 'c'),
      ending('1, 2', 'start') + verses('d', 'e'),
      note('f') + ending('1, 2', 'stop') + backward(),
      ending(3, 'start') + note('g') + ending(3, 'discontinue'),
      verses('h', 'i') + backward(),
    ],
    'a, d, f, b, e, f, c, g, h, i',
  ],
  [
    'D.C. al Fine',
    [note('a') + backward(), note('b') + sound('fine="yes"'), note('c') + sound('dacapo="yes"')],
    'a, a, b, c, a, b',
  ],
  [
    'D.S. al Coda',
    [
      note('i'),
      sound('segno="s"') + verses('a', 'b') + sound('tocoda="c"'),
      note('d') + sound('dalsegno="s"'),
      sound('coda="c"') + note('e'),
    ],
    'i, a, d, b, e',
  ],
])('plays %s', (_, measures, expected) => expect(words(musicXml(measures))).toBe(expected));
