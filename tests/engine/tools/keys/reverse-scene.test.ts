import { expect, test } from 'vitest';
import { evenOffset, walksOf } from '../../../../engine/document/formations.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { singersAt } from '../../../../engine/document/singers.ts';
import { readProject } from '../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { boneKey, edited, gap, sceneWith, trackWith } from '../../../support/scenes.ts';
import { FACE, line, rowOf, singing, span } from '../lips/support.ts';

const LAST = 200;
const dance = trackWith('bone', 'センター', [boneKey(0), boneKey(LAST, [5, 0, 0])]);
const sung = singing(
  line('あい', 30),
  sceneWith([
    [FACE, dance],
    [FACE, dance],
  ]),
);
const style = { x: 0.5, y: 0.5, size: 0.1, typeface: 'sans', color: [1, 1, 1], outline: 0, outlineColor: [0, 0, 0] };
const scene = {
  ...sung,
  project: {
    ...sung.project,
    markers: [
      { frame: 10, name: 'verse' },
      { frame: 150, name: 'chorus' },
    ],
    singers: [
      { start: 0, end: 60, actors: ['actor1'] },
      { start: 60, end: 90, actors: ['actor2'] },
    ],
    formations: [
      { frame: 0, travel: 0, places: [{ actor: 'actor1', x: -5, z: 0 }] },
      {
        frame: 80,
        travel: 30,
        places: [
          { actor: 'actor1', x: 5, z: 3, bend: 2 },
          { actor: 'actor2', x: 0, z: -9 },
        ],
      },
      { frame: 120, travel: 0, places: [{ actor: 'actor2', x: 4, z: 4 }] },
    ],
    finish: {
      titles: [
        { ...style, text: 'Start', fade: 5, start: 10, end: 40 },
        { ...style, text: 'After', fade: 5, start: 300, end: 330 },
      ],
      fades: [
        { direction: 'in', color: 'white', start: 0, end: 20 },
        { direction: 'out', color: 'black', start: 0, end: 45, followsEnd: true },
      ],
      transitions: [{ frame: 50, kind: 'flash', length: 6 }],
    },
  },
};
const reverse = (start, params) =>
  edited(start, 'keys.reverse', params, selectClips(start.project, ['actor1', 'actor2']));
const { project } = reverse(scene, { whole: true });

test('in a scene that is reversed whole, every frame has the places and the singers of its opposite', () => {
  for (const frame of span(0, LAST)) {
    expect(singersAt(project, frame)).toEqual(singersAt(scene.project, LAST - frame));
    for (const actor of ['actor1', 'actor2'])
      expect(
        gap(evenOffset(walksOf(project, actor), frame), evenOffset(walksOf(scene.project, actor), LAST - frame)),
      ).toBeLessThan(1e-9);
  }
  expect(readProject(writeProject({ project })).project.formations).toEqual(project.formations);
});

test('its syllables, markers, titles, fades and flashes go along, and what follows the dance stays', () => {
  expect(rowOf({ project }).map(({ text, start, end }) => `${text} ${start}-${end}`)).toEqual([
    'い 150-160',
    'あ 160-170',
  ]);
  expect(project.markers).toEqual([
    { frame: 50, name: 'chorus' },
    { frame: 190, name: 'verse' },
  ]);
  expect(project.finish).toMatchObject({
    titles: [
      { start: 161, end: 191 },
      { start: 300, end: 330 },
    ],
    fades: [
      { direction: 'out', color: 'white', start: 181, end: 201, followsEnd: true },
      { direction: 'in', color: 'black', start: 0, end: 45 },
    ],
    transitions: [{ frame: 151 }],
  });
});

test('reversing only keys leaves the rest of the scene alone', () => {
  const { clips: _, ...rest } = reverse(scene, {}).project;
  expect(scene.project).toMatchObject(rest);
});
