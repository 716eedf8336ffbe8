import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { exportCommand } from '../../cli/commands/export.ts';
import { lips } from '../../cli/commands/lips.ts';
import { readProject } from '../../engine/files/project/read-project.ts';
import { readMotion } from '../../engine/files/vmd/vmd-to-clips.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { writeWav } from '../../formats/sound/write-wav.ts';
import { FACE, keyed, opening, VOWELS } from '../engine/tools/lips/support.ts';
import { corpusPath, hasCorpus } from '../support/corpus.ts';
import { makeMusic } from '../support/music.ts';
import { boneKey, trackWith, vmdWith } from '../support/scenes.ts';

const folder = mkdtempSync(join(tmpdir(), 'butai-lips-'));
const at = (name) => (isAbsolute(name) ? name : join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

const notes = [...'あRもい'].map((lyric, index) => `[#000${index}]\nLength=480\nLyric=${lyric}\nNoteNum=60\n`);
const FILES = {
  'song.ust': `[#SETTING]\nTempo=120\n${notes.join('')}[#TRACKEND]\n`,
  'song.lrc': '[00:01.00]あい\n[00:02.00]\n',
  'words.txt': 'あいうえお\n',
  'model.pmx': writePmx(FACE),
  'dance.vmd': vmdWith(trackWith('bone', 'センター', [boneKey(0), boneKey(9, [1, 0, 0])])),
  'silence.wav': writeWav({ rate: 8000, channels: [new Float32Array(8000)] }),
  'band.wav': writeWav(makeMusic({ bpm: 120, seconds: 8, rate: 16_000, chords: 0.08, melody: 0.2, offBeatBass: 0.4 })),
};
for (const [name, bytes] of Object.entries(FILES)) writeFileSync(at(name), bytes);

/** Runs a command, and gives its warnings. */
async function butai(line, command = lips) {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    await command.exitOverride().parseAsync(
      line.split(' ').map((word) => (word.includes('.') ? at(word) : word)),
      { from: 'user' },
    );
    return stderr.mock.calls.join('');
  } finally {
    stderr.mockRestore();
  }
}

const clipIn = (name) => readMotion(readFileSync(at(name)), name).model;
const vowelsAt = (name, frames) =>
  frames.map(
    (frame) => VOWELS.find((vowel) => keyed(clipIn(name))(vowel, frame) > 0.4) ?? opening(keyed(clipIn(name)), frame),
  );

test('a score alone keys the vowels from frame 0, and with a dance and an offset adds to the dance', async () => {
  await butai('song.ust -o lips.vmd');
  expect(vowelsAt('lips.vmd', [0, 7, 22, 37, 52, 70])).toEqual(['あ', 'あ', 0, 'お', 'い', 0]);
  await butai('model.pmx dance.vmd song.ust --offset 100 -o both.vmd');
  expect(vowelsAt('both.vmd', [7, 107, 137])).toEqual([0, 'あ', 'お']);
  expect(clipIn('both.vmd').tracks.has('bone:センター')).toBe(true);
});

test('timed lyrics give a project a row, which a later export writes as keys', async () => {
  await butai('model.pmx song.lrc -o show.butai');
  expect(readProject(readFileSync(at('show.butai'))).project.actors[0].face.syllables.map(({ text }) => text)).toEqual([
    'あ',
    'い',
  ]);
  await butai('show.butai -o show.vmd', exportCommand);
  expect(vowelsAt('show.vmd', [20, 32, 50, 70])).toEqual([0, 'あ', 'い', 0]);
});

test.each([
  ['dance.vmd', /no singing score/],
  ['words.txt', /words.txt: Lyrics need times/],
  ['silence.wav', /silence.wav: No voice/],
  ['song.ust --track 2', /song.ust: There is no track 2/],
  ['song.ust song.lrc', /one score or one file of lyrics/],
])('%s is refused with its cause', async (files, cause) => {
  await expect(butai(`${files} -o none.vmd`)).rejects.toThrow(cause);
  expect(existsSync(at('none.vmd'))).toBe(false);
});

test('a full mix is named as one, and another command refuses a score', async () => {
  expect(await butai('band.wav -o band.vmd').catch(String)).toMatch(/band.wav: This sounds like a full mix/);
  await expect(butai('model.pmx song.ust -o none.vmd', exportCommand)).rejects.toThrow(/song.ust: .*butai lips/);
});

test.skipIf(!hasCorpus)('the formats that hold the same scale give the same bytes', async () => {
  const scales = [
    'utau.ust',
    'vsq.vsq',
    'vpr.vpr',
    'openutau.ustx',
    'synthV.svp',
    'musicXml.musicxml',
    'standard.mid',
    '../tsukuyomi_vcv.ust',
  ];
  const written = new Set();
  for (const name of scales) {
    await butai(`${corpusPath(`singing/scale/${name}`)} -o scale.vmd`);
    written.add(readFileSync(at('scale.vmd')).toString('hex'));
  }
  expect(written.size).toBe(1);
  expect(vowelsAt('scale.vmd', [7, 22, 37, 52, 67, 82, 97, 112]).join('')).toBe('おえいあおあいお');
});
