import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { openFiles } from '../../cli/base/open-files.ts';
import { beats } from '../../cli/commands/beats.ts';
import { editCommands } from '../../cli/commands/edits.ts';
import { exportCommand } from '../../cli/commands/export.ts';
import { offset } from '../../cli/commands/offset.ts';
import { writeProject } from '../../engine/files/project/write-project.ts';
import { sampleTune } from '../../engine/sample/tune.ts';
import { linedUp } from '../../engine/tools/music/song-span.ts';
import { readWav } from '../../formats/sound/read-wav.ts';
import { writeWav } from '../../formats/sound/write-wav.ts';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { makeMusic } from '../support/music.ts';
import { sampleFiles } from '../support/sample.ts';
import { boneKey, cameraKey, trackWith, vmdWith } from '../support/scenes.ts';

const folder = mkdtempSync(join(tmpdir(), 'butai-music-'));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

writeFileSync(at('song.wav'), writeWav(makeMusic({ bpm: 120, seconds: 9.25, start: 1, rate: 12_000, chords: 0.06 })));
writeFileSync(at('silence.wav'), writeWav({ rate: 8000, channels: [new Float32Array(40_000)] }));
writeFileSync(at('dance.vmd'), vmdWith(trackWith('bone', 'センター', [boneKey(0, [0, 0, 0])])));

/** Runs a command, and gives what it printed. */
async function butai(command, line) {
  const [stdout, stderr] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  try {
    const words = line.split(' ').map((word) => (word.includes('.') ? at(word) : word));
    await command.exitOverride().parseAsync(words, { from: 'user' });
    return stdout.mock.calls.join('');
  } finally {
    stdout.mockRestore();
    stderr.mockRestore();
  }
}

test('beats prints the tempo and the seconds of beats and bars, or says that there is no beat', async () => {
  const every = (step, count) => Array.from({ length: count }, (_, n) => expect.closeTo(1 + n * step, 2));
  const found = JSON.parse(await butai(beats, 'song.wav --json'));
  expect(found).toEqual({
    bpm: 120,
    beatsPerBar: 4,
    beats: every(0.5, 17),
    bars: every(2, 5),
    sections: [{ start: 0, end: 9.25, group: 'A', energy: 1, role: 'verse' }],
  });
  await expect(butai(beats, 'silence.wav')).rejects.toThrow('silence.wav: no beat found');
  await expect(butai(beats, 'dance.vmd')).rejects.toThrow('There is no song');
});

test("a project's song is written with its offset, and nothing is written without a song", async () => {
  const { project } = await openFiles([at('song.wav')], {});
  writeFileSync(at('show.butai'), writeProject({ project: { ...project, soundOffset: 15 }, path: at('show.butai') }));
  await butai(exportCommand, 'show.butai -o mmd.wav');
  const [[written], [whole]] = ['mmd.wav', 'song.wav'].map((name) => readWav(readFileSync(at(name))).channels);
  expect([written.length, written.findIndex((sample, i) => sample !== (whole[i - 6000] ?? 0))]).toEqual([117_000, -1]);
  await expect(butai(exportCommand, 'dance.vmd -o none.wav')).rejects.toThrow('There is no song');
  expect(existsSync(at('none.wav'))).toBe(false);
});

test('smooth-camera writes the camera, though a dance is among the files', async () => {
  const keys = [0, 10, 60].map((frame, key) => cameraKey(frame, { target: [5 * key, 10, 0] }));
  writeFileSync(at('camera.vmd'), vmdWith(trackWith('camera', '', keys)));
  const command = editCommands().find((each) => each.name() === 'smooth-camera');
  await butai(command, 'dance.vmd camera.vmd --even -o even.vmd');
  expect([...readVmd(readFileSync(at('even.vmd'))).vmd.camera.frames]).toEqual([0, 30, 60]);
});

test('offset prints where the song starts and writes it into a project, or says that it cannot tell', async () => {
  writeFileSync(at('sung.vmd'), sampleFiles()['dance.vmd']);
  writeFileSync(at('late.wav'), writeWav(linedUp(sampleTune(), 60)));
  await expect(butai(offset, 'dance.vmd song.wav')).rejects.toThrow('cannot tell where the song starts');
  const found = JSON.parse(await butai(offset, 'sung.vmd late.wav --json -o lined.butai'));
  expect(found).toMatchObject({ offset: expect.closeTo(-60, -0.7), from: 'lips' });
  const { project } = await openFiles([at('lined.butai')], {});
  expect([project.soundOffset, project.sections[0].start]).toEqual([found.offset, 0]);
});
