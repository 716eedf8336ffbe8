import { readScore } from '../../../formats/score/read-score.ts';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { join, u8, utf8 } from '../fixtures/bytes.ts';
import { zipBytes } from '../fixtures/zip.ts';

// A note is [tick, length, lyric, pitch], at 480 ticks a beat. At 120 beats a minute, 480 ticks are half a second.

export const read = (file) => readScore(typeof file === 'string' ? utf8(file) : file);

/** A track in one line. `~` marks a held note, and `+` one that continues a word. */
export const spell = ({ notes }) =>
  notes
    .map(({ start, end, lyric, holds, continuesWord }) =>
      `${holds ? '~' : ''}${continuesWord ? '+' : ''}${lyric} ${start}-${end}`.trim(),
    )
    .join(', ');
export const sung = (file, track = 0) => spell(read(file).tracks[track]);
export const words = (file) => sung(file).replace(/ ?[\d.]+-[\d.]+/g, '');
/** One beat for each lyric. */
export const beats = (...lyrics) => lyrics.map((lyric, index) => [index * 480, 480, lyric]);

const bigEndian = (value, size) => u8(...Array.from({ length: size }, (_, at) => value >> (8 * (size - 1 - at))));
const varInt = (value, more = 0) => [...(value > 127 ? varInt(value >> 7, 128) : []), (value & 127) | more];
export const meta = (tick, type, data) => {
  const bytes = typeof data === 'string' ? utf8(data) : data;
  return [tick, join(u8(0xff, type, ...varInt(bytes.length)), bytes)];
};
export const setTempo = (tick, bpm) => meta(tick, 0x51, bigEndian(60e6 / bpm, 3));
export const noteEvents = (notes, channel = 0, encode = utf8) =>
  notes.flatMap(([tick, length, lyric, pitch = 60]) => [
    ...(lyric ? [meta(tick, 5, encode(lyric))] : []),
    [tick, u8(0x90 + channel, pitch, 100)],
    [tick + length, u8(0x80 + channel, pitch, 0)],
  ]);

/** Each track is a list of [tick, bytes]. */
export function midi(tracks, division = 480) {
  const chunks = tracks.map((events) => {
    const sorted = events.toSorted(([a], [b]) => a - b);
    const timed = sorted.map(([tick, bytes], at) => [u8(...varInt(tick - (sorted[at - 1]?.[0] ?? 0))), bytes]);
    const body = join(timed, u8(0, 0xff, 0x2f, 0));
    return [utf8('MTrk'), bigEndian(body.length, 4), body];
  });
  const header = [tracks.length > 1 ? 1 : 0, tracks.length, division].map((value) => bigEndian(value, 2));
  return join(utf8('MThd'), bigEndian(6, 4), header, chunks);
}

export function vsqTrack(notes, head = '') {
  const text = [
    `[Common]\nName=ミク\n${head}[EventList]\n0=ID#0\n`,
    ...notes.map(([tick], at) => `${tick}=ID#${at + 1}\n`),
    '99999=EOS\n[ID#0]\nType=Singer\n',
    ...notes.map(([, length], at) => `[ID#${at + 1}]\nType=Anote\nLength=${length}\nLyricHandle=h#${at}\n`),
    ...notes.map(([, , lyric], at) => `[h#${at}]\nL0="${lyric}","a",0.000000,64,0\n`),
  ];
  const bytes = encodeCp932(text.join(''));
  // Pieces this short also cut characters in two.
  return Array.from({ length: Math.ceil(bytes.length / 7) }, (_, at) =>
    meta(0, 1, join(utf8(`DM:${String(at).padStart(4, '0')}:`), bytes.subarray(at * 7, at * 7 + 7))),
  );
}

export const tags = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');

export function vsqx(notes, { master = '', part = 0, more = '' } = {}) {
  const written = notes.map(
    ([t, dur, lyric, n = 60]) => `<note>${tags({ t, dur, n, y: `<![CDATA[${lyric}]]>` })}</note>`,
  );
  const track = `<tNo>0</tNo><name>Miku</name><vsPart><t>${part}</t>\n${written.join('\n')}${more}</vsPart>`;
  return `<?xml version="1.0"?>\n<vsq4 xmlns="vsq4">\n${tags({ masterTrack: master, vsTrack: track })}\n</vsq4>`;
}

export const vprPart = (notes, pos = 0) => ({
  pos,
  notes: notes.map(([pos, duration, lyric]) => ({ pos, duration, lyric, number: 60 })),
});
export function vpr(tracks, tempo = { events: [{ pos: 0, value: 12000 }] }, name = 'Project/sequence.json') {
  return zipBytes([{ name, data: utf8(JSON.stringify({ masterTrack: { tempo }, tracks })) }]);
}

/** Each note is a lyric, or its fields. */
export function ust(notes, setting = 'Tempo=120.00') {
  const sections = notes.map((note, at) => {
    const { id = String(at).padStart(4, '0'), ...fields } = typeof note === 'string' ? { Lyric: note } : note;
    const lines = Object.entries({ Length: 480, NoteNum: 60, ...fields }).map((field) => field.join('='));
    return `[#${id}]\n${lines.join('\n')}\n`;
  });
  return `[#VERSION]\nUST Version1.2\n[#SETTING]\n${setting}\n${sections.join('')}[#TRACKEND]\n`;
}

export function ustxPart(notes, position = 0, track = 0) {
  const written = notes.map(
    ([tick, length, lyric]) => `  - position: ${tick}
    duration: ${length}
    tone: 60
    lyric: ${lyric === '-' ? "'-'" : lyric}
    pitch:
      data:
      - {x: -40, y: 0, shape: io}
    phoneme_overrides:
    - index: 0
      position: 99\n`,
  );
  return `- name: Part\n  track_no: ${track}\n  position: ${position}\n  notes:\n${written.join('')}`;
}
export const ustx = (parts, head = 'bpm: 120', tracks = '- singer: Teto') =>
  `name: Song\nustx_version: "0.6"\n${head}\ntracks:\n${tracks}\nvoice_parts:\n${parts}`;

export const blicks = (ticks) => ticks * 1_470_000;
export const svpGroup = (notes, uuid = 'main') => ({
  uuid,
  notes: notes.map(([tick, length, lyrics]) => ({ onset: blicks(tick), duration: blicks(length), lyrics, pitch: 60 })),
});
export const svp = (tracks, { tempo = [{ position: 0, bpm: 120 }], library = [], version = 153 } = {}) =>
  `${JSON.stringify({ version, time: { meter: [], tempo }, library, tracks })}\0`;

export const lyric = (text, number = 1, syllabic = 'single') =>
  `<lyric number="${number}">${tags({ syllabic, text })}</lyric>`;
/** `text` is a lyric, or any XML. */
export const note = (text = '', duration = 1, more = '', step = 'C') =>
  `<note>${tags({ pitch: tags({ step, octave: 4 }), duration })}${more}${/^[^<]/.test(text) ? lyric(text) : text}</note>`;
export const rest = (duration = 1) => `<note><rest/>${tags({ duration })}</note>`;

/** Each part is a list of measures. A duration of 1 is a beat. */
export function musicXml(...parts) {
  const list = parts.map((_, at) => `<score-part id="P${at}"><part-name>Part ${at}</part-name></score-part>`);
  const written = parts.map(
    (measures, at) => `<part id="P${at}">${measures.map((measure) => tags({ measure })).join('\n')}</part>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 4.0 Partwise//EN" "partwise.dtd">
<score-partwise version="4.0"><part-list>${list.join('')}</part-list>\n${written.join('\n')}\n</score-partwise>\n`;
}
export function mxl(text) {
  const container = '<container><rootfiles><rootfile full-path="b/song.xml"/></rootfiles></container>';
  const files = { 'a.xml': '<other/>', 'META-INF/container.xml': container, 'b/song.xml': text };
  return zipBytes(Object.entries(files).map(([name, data]) => ({ name, data: utf8(data) })));
}

const SONG = [
  [480, 480, 'さ'],
  [960, 480, 'く'],
  [1440, 480, 'ら'],
  [1920, 480, 'ー'],
];
const SONG_XML = musicXml([rest() + note('さ') + note('く') + note('ら'), note('ー')]);

/** What each of `SAMPLES` sings. */
export const SAMPLE_SUNG = 'さ 0.5-1, く 1-1.5, ら 1.5-2, ~ 2-2.5';
export const TEXT_SAMPLES = Object.entries({
  vsqx: vsqx(SONG, { master: tags({ preMeasure: 1, tempo: tags({ t: 0, v: 12000 }) }), part: 1920 }),
  ust: ust(['R', 'さ', 'く', 'ら', 'ー']),
  ustx: ustx(ustxPart(SONG)),
  svp: svp([{ mainGroup: svpGroup(SONG) }]),
  musicxml: SONG_XML,
});
export const SAMPLES = [
  ...TEXT_SAMPLES.map(([format, text]) => [format, utf8(text)]),
  ['vsq', midi([[setTempo(0, 120)], vsqTrack(SONG)])],
  ['vpr', vpr([{ parts: [vprPart(SONG)] }])],
  ['mxl', mxl(SONG_XML)],
  ['midi', midi([[setTempo(0, 120)], noteEvents(SONG)])],
];
