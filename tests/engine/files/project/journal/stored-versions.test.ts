import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keysIn } from '../../../../../engine/document/find-keys.ts';
import { trackOf, withTrack } from '../../../../../engine/document/project.ts';
import { readJournal } from '../../../../../engine/files/project/journal/read-journal.ts';
import { readProject } from '../../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../../engine/files/project/write-project.ts';
import { openStage } from '../../../../../engine/index.ts';
import { modelOfBody } from '../../../../../engine/playback/fitting/fitted-motion.ts';
import { openSettings } from '../../../../../host/settings.ts';
import { plain, sampleProject, sampleProject2, trackWith } from '../../../../fixtures/sample-project.ts';
import { temporaryFolder } from '../../../../host/temporary-folder.ts';
import { gap } from '../../../../support/scenes.ts';

const fixture = (name) => new URL(`../../../../fixtures/${name}`, import.meta.url);

test('a journal of version 1 opens whole', () => {
  const { project, view } = readJournal(new Uint8Array(readFileSync(fixture('version-1.journal'))));
  expect(plain(project)).toEqual(plain(withTrack(sampleProject(), 'scene', trackWith('light', '', [7]))));
  expect(view.frame).toBe(7);
});

test.each([
  ['version-2.butai', (bytes) => readProject(bytes, '/show/a.butai')],
  ['version-2.journal', readJournal],
])('%s opens whole', (name, read) => {
  const { bodies, ...project } = read(new Uint8Array(readFileSync(fixture(name)))).project;
  expect(plain(project)).toEqual(plain(sampleProject2(bodies[0].hash)));
  expect(modelOfBody({ ...project, bodies }, bodies[0].hash).bones[2]).toMatchObject({ name: '左ひざ', parent: 1 });
});

test.each([
  ['version-1-gravity.butai', readProject],
  ['version-1-gravity.journal', readJournal],
])('the one gravity of %s becomes a key at frame 0', (name, read) => {
  const { project } = read(new Uint8Array(readFileSync(fixture(name))));
  const { frames, values, flags } = keysIn(trackOf(project, 'scene', 'gravity'));
  expect([[...frames], [...values], [...flags]]).toEqual([[0], [4.5, 0.5, -1, 0, 10], [0]]);
  expect(project.physics).toEqual({ floor: false });
  expect(plain(readProject(writeProject({ project })).project)).toEqual(plain(project));
});

// Written by 0.1.0, which also gave the poses: two dancers, layers with most options, outside parents, shots and a song.
describe('a mix of version 1', () => {
  const bytes = new Uint8Array(readFileSync(fixture('version-1-mix.butai')));

  test('plays as it did', async () => {
    const stage = await openStage({ 'a.butai': bytes });
    for (const { frame, eye, bones } of JSON.parse(readFileSync(fixture('version-1-mix.poses.json'), 'utf8'))) {
      expect(gap(stage.camera(frame).eye, eye)).toBeLessThan(2e-4);
      for (const [index, positions] of bones.entries()) {
        const [names, pose] = [stage.boneNames(index + 1), stage.pose(frame, index + 1)];
        for (const [name, position] of Object.entries(positions))
          expect(gap(pose.positions[names.indexOf(name)], position), `${name} on ${frame}`).toBeLessThan(2e-4);
      }
    }
  });

  test('keeps all that does not play, and its journal gives the same', () => {
    const { project, view } = readProject(bytes);
    expect(project).toMatchObject({
      shots: [{ frame: 45, name: 'サビ', locked: true }],
      markers: [{ frame: 60, name: 'chorus' }],
      expressions: [{ name: 'open' }],
      outsideParents: [{ bone: '右手首' }, { bone: '頭' }],
      stage: { width: 1080, height: 1920, groundShadowBrightness: 0.4, selfShadow: false },
      physics: { floor: false },
      sound: { name: 'song.wav' },
      soundOffset: -2.5,
      beats: { bpm: 132, first: 0.01, beatsPerBar: 3 },
      reference: { offset: 4 },
      notices: [{ file: 'old.pmm' }],
    });
    expect(project.actors[1]).toMatchObject({ edgeScale: 0.5, selfShadow: false, physics: false, additive: true });
    expect(view).toEqual({ frame: 42, loop: [10, 90], looping: true, workspace: 'camera' });
    const recovered = readJournal(new Uint8Array(readFileSync(fixture('version-1-mix.journal')))).project;
    expect(plain(recovered)).toEqual(plain(project));
  });
});

test('settings of version 1 open whole', async () => {
  const home = temporaryFolder();
  copyFileSync(fixture('version-1.settings.json'), join(home, 'settings.json'));
  expect(await openSettings(home).load()).toEqual({ autoKey: false, layouts: { window: { top: 70, time: 30 } } });
});
