import { describe, expect, test } from 'vitest';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { hex, ids, join, u8, utf8 } from '../fixtures/bytes.ts';
import {
  beats,
  blicks,
  meta,
  midi,
  read,
  setTempo,
  spell,
  sung,
  svp,
  svpGroup,
  tags,
  ust,
  ustx,
  ustxPart,
  vpr,
  vprPart,
  vsqTrack,
  vsqx,
  words,
} from './score-files.ts';

const summary = (file) =>
  read(file).tracks.map((track) => `${track.name}${track.muted ? ' (muted)' : ''}: ${spell(track)}`);

describe('VOCALOID', () => {
  test('a VSQ starts after its pre-measures, whatever their meter and tempo', () => {
    const master = [
      meta(0, 0x58, u8(3, 2, 24, 8)),
      meta(1440, 0x58, u8(2, 2, 24, 8)),
      setTempo(0, 200),
      setTempo(2400, 60),
    ];
    const head = '[Master]\nPreMeasure=2\n[Mixer]\nMute0=0\nMute1=1\n';
    const file = midi([master, vsqTrack([[2400, 480, 'そ']], head), vsqTrack([[2880, 240, 'ら']])]);
    expect(summary(file)).toEqual(['ミク: そ 0-1', 'ミク (muted): ら 1-1.5']);
  });

  test('a vsq4 adds the position of the part, and passes over curves', () => {
    const tempo = (t, v) => tags({ tempo: tags({ t, v }) });
    const master = tags({ preMeasure: 2, timeSig: tags({ m: 0, nu: 6, de: 8 }) }) + tempo(0, 12000) + tempo(3600, 6000);
    const more = '<cc>\n<t>0</t>\n<v id="P">5</v>\n</cc>';
    expect(sung(vsqx(beats('あ', 'い'), { master, part: 3360, more }))).toBe('あ 0.5-1.25, い 1.25-2.25');
  });

  test('a vsq3 has longer names', () => {
    const part = (posTick, lyric) =>
      tags({ musicalPart: tags({ posTick, note: tags({ posTick: 0, durTick: 480, lyric }) }) });
    const vsq3 = tags({
      mixer: tags({ vsUnit: tags({ vsTrackNo: 0, mute: 1 }) }),
      masterTrack: tags({
        preMeasure: 1,
        timeSig: tags({ posMes: 0, nume: 3, denomi: 4 }),
        tempo: tags({ posTick: 0, bpm: 6000 }),
      }),
      vsTrack: tags({ vsTrackNo: 0, trackName: 'IA' }) + part(2400, 'い') + part(1440, 'あ'),
    });
    expect(summary(tags({ vsq3 }))).toEqual(['IA (muted): あ 0-1, い 2-3']);
  });

  test('a VPR sings what lies within its parts, at the fixed tempo if that is on', () => {
    const parts = [{ ...vprPart([[-480, 480, 'あ'], ...beats('い', 'う', 'え')], 480), duration: 720 }];
    const tempo = { global: { isEnabled: true, value: 6000 }, events: [{ pos: 0, value: 12000 }] };
    const file = vpr(
      [
        { name: 'Audio', parts: [{ pos: 0 }] },
        { name: 'A', parts },
      ],
      tempo,
      'Project\\sequence.json',
    );
    expect(summary(file)).toEqual(['A: い 1-2, う 2-2.5']);
  });
});

describe('UTAU', () => {
  test.each([
    [['- あ', 'o れ_B3', '* い', 'n だC4', 'a ヴぁ', 'aか', '?i き'], 'あ, れ, い, だ, ヴぁ, か, き'],
    [
      ['か↑', 'き強', 'く2', 'けC#4', '強こ', 'さ C4', '_し', 'あウィスパー', 'あ・'],
      'か, き, く, け, こ, さ, し, あ, あ',
    ],
    [
      ['- ka', 'a shi_D4', 'tsu2', 'kaC4', 'raP', 'mi弱', 'k a', 'a n', 'n a', 'a N'],
      'ka, shi, tsu, ka, ra, mi, ka, n, a, n',
    ],
    [
      ['R', 'r', '', 'a R', 'a R_B3', 'a RC4', 'a -', 'a 息', 'a息', '息2', '吸', 'br1', 'ブレス', 'R2', '- k', 'Ra'],
      'Ra',
    ],
    [['呼', '吸', 'bread', 'breath', 'ang zh', 'zhong'], '呼, 吸, bread, breath, zhong'],
    [['ka C4', 'ki 強', 'RA', 'don’t', 'Hello,'], 'ka, ki, RA, don’t, Hello'],
  ])('the aliases %j become bare syllables', (lyrics, expected) => expect(words(ust(lyrics))).toBe(expected));

  test('a CVVC piece lengthens the note before it', () => {
    const file = ust(['- あ', 'a k', 'か', 'a n_C4', 'な', 'a R', 'n t', 'た']);
    expect(sung(file)).toBe('あ 0-1, か 1-2, な 2-2.5, た 3.5-4');
  });

  test('a UST changes tempo on notes and rests, and may write a decimal comma', () => {
    const file = ust([{ Lyric: 'あ' }, { Lyric: 'R', Tempo: '60,00' }, { Lyric: 'い', Tempo: '' }], 'Tempo=240,00');
    expect(sung(file)).toBe('あ 0-0.25, い 1.25-2.25');
    expect(sung(ust([{ Lyric: 'あ', Tempo: 60 }], 'Tempo=500000.00'))).toBe('あ 0-1');
  });

  test('the neighbours of a selection and deleted notes take no time', () => {
    const notes = ['PREV', '0007', 'DELETE', 'INSERT', 'NEXT'].map((id, at) => ({ id, Lyric: 'あいうえお'[at] }));
    expect(sung(ust(notes))).toBe('い 0-0.5, え 0.5-1');
  });

  test('UST 2.0 places its notes by Delta', () => {
    const notes = [
      { Lyric: 'あ', Delta: 960, Duration: 240, Length: 960 },
      { Lyric: 'い', Delta: 960, Duration: 480 },
    ];
    expect(sung(ust(notes))).toBe('あ 1-1.25, い 2-2.5');
  });

  test('a UST may be in Shift-JIS', () => {
    expect(words(encodeCp932(ust(['a そ', 'o ら'])))).toBe('そ, ら');
  });

  test.each([
    ['GBK', 'ced2 c3c7 b5c4 b8e8 c9f9', '我, 们, 的, 歌, 声'],
    ['Big5', 'a7da b752 a741 a4eb', '我, 愛, 你, 月'],
    ['Korean', 'bbe7 b6fb c7d8 bfe4', '사, 랑, 해, 요'],
  ])('a UST may be in %s', (_, codes, sung) => {
    const lyrics = codes.split(' ').map(hex);
    const pieces = ust(lyrics.map(() => '*')).split('*');
    const bytes = join(pieces.map((piece, at) => [utf8(piece), lyrics[at] ?? []]));
    expect([words(bytes), read(bytes).warnings ?? []]).toEqual([sung, []]);
  });

  test('kana in GBK, which are also valid Shift-JIS, are never misread in silence', () => {
    const pieces = ust(Array(12).fill('*')).split('*');
    const score = read(join(pieces.map((piece, at) => [utf8(piece), at < 12 ? hex(at % 2 ? 'a4af' : 'a4b5') : []])));
    expect(score.tracks[0].notes[0].lyric === 'さ' || score.warnings[0].id === 'names.ambiguous').toBe(true);
  });

  test('a UST without its last line opens with a warning', () => {
    expect(ids(read(ust(['あ']).replace('[#TRACKEND]', '')).warnings)).toEqual(['score.noTrackEnd']);
  });

  test('a USTX has one tempo or, from 0.6 on, a list', () => {
    const parts = ustxPart(beats('あ', 'い'), 480);
    expect(sung(ustx(parts, 'bpm: 60'))).toBe('あ 1-2, い 2-3');
    const tempos = 'bpm: 120\ntempos:\n- position: 0\n  bpm: 60\n- {position: 960, bpm: 240}';
    expect(sung(ustx(parts, tempos))).toBe('あ 1-2, い 2-2.25');
  });

  test('a USTX extends words with +, and its lyrics are always text', () => {
    const lyrics = ['hello[hh ah l ow]', '+~', '+', '+*', 'null', 'no', 'a か', '+', '-'];
    expect(words(ustx(ustxPart(beats(...lyrics))))).toBe('hello, ~, +, ~, null, no, か, ~, ~');
  });

  test('the parts of a USTX join their tracks, whatever field comes first', () => {
    const curves = '- curves:\n  - xs: [1,\n      2]\n  comment: |\n    position: 9\n  name';
    const parts =
      ustxPart(beats('い'), 960, 1).replace('- name', curves) +
      ustxPart(beats('あ'), 0, 1) +
      ustxPart([]) +
      ustxPart(beats('う'));
    const tracks = '- singer: Teto\n  mute: true\n- track_name: Lead\n  mute: false';
    expect(summary(ustx(parts, 'bpm: 120', tracks))).toEqual(['Part (muted): う 0-0.5', 'Lead: あ 0-0.5, い 1-1.5']);
  });
});

describe('Synthesizer V', () => {
  test('groups of the library are placed, cropped and muted by their references', () => {
    const at = (ticks, more) => ({ groupID: 'g', blickOffset: blicks(ticks), blickAbsoluteEnd: -1, ...more });
    const crop = { blickAbsoluteBegin: blicks(2400), blickAbsoluteEnd: blicks(2640) };
    const groups = [at(1920, crop), at(480), at(4800, { mute: true })];
    const tracks = [{ name: 'A', mainGroup: svpGroup(beats('あ')), groups }, { mainRef: { isInstrumental: true } }];
    const tempo = [
      { position: 0, bpm: 120 },
      { position: blicks(1920), bpm: 60 },
    ];
    const file = svp(tracks, { tempo, library: [svpGroup(beats('か', 'き'), 'g')] });
    expect(summary(file)).toEqual(['A: あ 0-0.5, か 0.5-1, き 1-1.5, き 3-3.5']);
  });

  test('its marks are read, and the newest of two projects in one file', () => {
    const project = (version, ...lyrics) => svp([{ mainGroup: svpGroup(beats(...lyrics)) }], { version });
    const file = project(113, 'old') + project(196, 'never', '-', '+', 'br', 'cl', '.k a', "'a");
    expect(words(file)).toBe('never, ~, +, っ, ka, a');
  });
});
