import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { hex, join, refusal, u8, utf8, zeros } from '../fixtures/bytes.ts';
import { zipBytes } from '../fixtures/zip.ts';
import {
  beats,
  meta,
  midi,
  musicXml,
  note,
  noteEvents,
  read,
  rest,
  SAMPLES,
  svp,
  svpGroup,
  ust,
  ustx,
  ustxPart,
  vpr,
  vprPart,
  vsqx,
} from './score-files.ts';

const ONE = beats('あ');
const svpOf = (notes, more) => svp([{ mainGroup: svpGroup(notes) }], more);
const repeat = (times) => `<barline><repeat direction="backward" times="${times}"/></barline>`;
const entities = '<!DOCTYPE vsq4 [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><vsq4>&b;</vsq4>';
const manyGroups = { groups: [{ groupID: 'g' }, { groupID: 'g' }] };

test.each([
  [/empty/, () => u8()],
  [/not a singing score/, () => 'hello'],
  [/not a singing score/, () => zipBytes([{ name: 'a.pmx' }])],
  [/no notes/, () => ust(['R'])],
  [/no notes/, () => musicXml([rest()])],
  [/no notes/, () => midi([noteEvents([[0, 480]], 9)])],
  [/tempo of "0"/, () => ust(['あ'], 'Tempo=0')],
  [/tempo of ".nan"/, () => ustx(ustxPart(ONE), 'bpm: .nan')],
  [/tempo of "-5"/, () => svpOf(ONE, { tempo: [{ position: 0, bpm: -5 }] })],
  [/tempo of "Infinity"/, () => midi([[meta(0, 0x51, zeros(3)), ...noteEvents(ONE)]])],
  [/longer than 60 minutes/, () => ust(['あ'], 'Tempo=0.001')],
  [/longer than 60 minutes/, () => vpr([{ parts: [vprPart([[1e300, 1e300, 'あ']])] }])],
  [/\[#0000\] Length has the invalid value "-1"/, () => ust([{ Lyric: 'あ', Length: -1 }])],
  [/<dur\|durTick> has the invalid value "x"/, () => vsqx([[0, 'x', 'あ']])],
  [/<divisions> has the invalid value "0"/, () => musicXml(['<attributes><divisions>0</divisions></attributes>'])],
  [/division has/, () => midi([noteEvents(ONE)], 0)],
  [/tracks.0.mainGroup.notes.0.lyrics cannot be read/, () => svpOf([[0, 1, 5]])],
  [/voice_parts.0.notes.0.duration cannot be read/, () => ustx(ustxPart([[0, 'x', 'あ']]))],
  [/tracks.3 is missing/, () => ustx(ustxPart(ONE, 0, 3))],
  [/groupID\] is missing/, () => svp([manyGroups])],
  [/YAML cannot be read at line 8/, () => ustx('- name: a\n  name: b: c')],
  [/XML cannot be read at line 7/, () => vsqx(ONE, { more: '<cc>\n<t>0</t>\n<v>0</v>\n</cc>&' })],
  [/YAML cannot be read at line 7/, () => ustx(']\n'.repeat(5000))],
  [/more than 2,000,000 lines, tags or values/, () => `\ufeff<vsq4>${'<'.repeat(LIMITS.scoreItems)}`],
  [/entities/, () => entities],
  [/aliases/, () => ustx('- *b', 'name: &a [x, x]\ntempos: &b [*a, *a]')],
  [/nested too deeply/, () => `\ufeff<vsq4>${'<a>'.repeat(50_000)}`],
  [/nested too deeply/, () => ustx('['.repeat(5000))],
  [/timewise/, () => '<score-timewise></score-timewise>'],
  [/MIDI cannot be read/, () => midi([[[0, hex('ff 01 ffffffff78')]]])],
  [/cut off/, () => midi([[], []]).subarray(0, 26)],
  [/Repeats count too/, () => musicXml([note('a') + repeat(1e9)])],
  [/more than 100,000 notes/, () => svp([manyGroups], { library: [{ uuid: 'g', notes: Array(100_001).fill(0) }] })],
  [/more than 8 MiB/, () => join(midi([]), zeros(LIMITS.midiBytes))],
  [/more than 64 MiB/, () => zeros(LIMITS.scoreBytes + 1)],
  [/more than 64 MiB/, () => zipBytes([{ name: 'Project/sequence.json', size: LIMITS.scoreBytes + 1 }])],
])('refuses with %s (%#)', (cause, file) => expect(refusal(() => read(file())).text).toMatch(cause));

test.each(SAMPLES)('a %s file that ends within its first note is refused', (format, bytes) => {
  const end = { ust: 70, ustx: 150 }[format] ?? bytes.length - 30;
  expect(refusal(() => read(bytes.subarray(0, end))).text).toMatch(/cut off|is missing/);
});

const PATCHES = ['\0', '\x7f', '\n', '-', '0', '1e30', '[', '{', '<', '"', '*a', ': ', 'null'].map(utf8);
const EDITS = fc.array(
  fc.record({
    where: fc.noBias(fc.nat(1e6)),
    removed: fc.constantFrom(0, 1, 1, 1, 4, 40),
    patch: fc.oneof(fc.constantFrom(...PATCHES), fc.uint8Array({ minLength: 1, maxLength: 1 })),
  }),
  { minLength: 1, maxLength: 2 },
);

function edited(bytes, { where, removed, patch }) {
  const at = where % bytes.length;
  return join(bytes.subarray(0, at), patch, bytes.subarray(at + removed));
}

test.each(SAMPLES)('a damaged %s file gives a valid score, or one line of ours', (_, sample) => {
  const property = fc.property(EDITS, (edits) => {
    const bytes = edits.reduce(edited, sample);
    detectKind(bytes);
    try {
      const isInOrder = ({ start, end }, at, notes) => start >= (notes[at - 1]?.end ?? 0) && end > start;
      return read(bytes).tracks.every(({ notes }) => notes.length > 0 && notes.every(isInOrder));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return /^.{10,200}$/.test(error.message);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
});
