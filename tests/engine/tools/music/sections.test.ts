import { expect, test } from 'vitest';
import { EMPTY_PROJECT } from '../../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../../engine/document/selection.ts';
import { applyEdit } from '../../../../engine/tools/apply-edit.ts';
import { analyseSong, withAnalysis } from '../../../../engine/tools/music/analyse-song.ts';
import { sceneSections } from '../../../../engine/tools/music/scene-sections.ts';
import { withRoles } from '../../../../engine/tools/music/section-roles.ts';
import { editOf } from '../../../../engine/tools/registry.ts';
import { makeMusic } from '../../../support/music.ts';
import { boundsOf, sectionsAt, songIn } from '../../../support/songs.ts';

const SONG = songIn('IVCVCBCO', 2, 150);
const HEARD = analyseSong(makeMusic(SONG));
const near = (times) => times.map((time) => expect.closeTo(time, 1));
const column = (sections, key) => sections.map((section) => section[key]);

test("a song's sections, repeats, roles and fills are found", () => {
  const [{ sections, fills, found }, bounds] = [HEARD, boundsOf(SONG)];
  expect([0, ...column(sections, 'end')]).toEqual(near(bounds));
  expect(column(sections, 'start')).toEqual([0, ...column(sections, 'end').slice(0, -1)]);
  expect(found.bars).toEqual(expect.arrayContaining(column(sections, 'start').slice(1)));
  // The outro has the intro's instruments, so it may or may not count as its repeat.
  expect(column(sections, 'group').join('')).toMatch(/^ABCBCDC[AE]$/);
  expect(column(sections, 'role').join(' ')).toBe('intro verse chorus verse chorus bridge chorus outro');
  expect(sections.map(({ energy }) => energy > 0.9)).toEqual(sections.map(({ role }) => role === 'chorus'));
  expect(column(fills, 'end')).toEqual(near([2, 4, 6].map((part) => bounds[part])));
  expect(column(fills, 'start')).toEqual(near([2, 4, 6].map((part) => bounds[part] - 0.8)));
});

test('a groove that never changes is one section, with no fill', () => {
  const { sections, fills } = analyseSong(makeMusic({ bpm: 128, seconds: 60, chords: 0.06, melody: 0.2, noise: 0.02 }));
  expect([sections, fills]).toEqual([[{ start: 0, end: 60, group: 'A', energy: 1, role: 'verse' }], []]);
});

test('a project keeps its own sections, and found ones go onto its own bars', () => {
  const own = { ...EMPTY_PROJECT, beats: { bpm: 120, first: 0.5, beatsPerBar: 4 } };
  expect(column(withAnalysis(own, HEARD).sections.slice(1), 'start').every((time) => time % 2 === 0.5)).toBe(true);
  expect(withAnalysis({ ...own, sections: sectionsAt(0, 9) }, HEARD).sections).toEqual(sectionsAt(0, 9));
});

test('sections move with the song, and those before frame 0 are left out', () => {
  const ranges = (soundOffset) => column(sceneSections({ sections: sectionsAt(0, 2, 5, 6), soundOffset }), 'range');
  expect(ranges(10).join(' ')).toBe('10,69 70,159 160,189');
  expect(ranges(-70.4).join(' ')).toBe('0,79 80,109');
});

function after(sections, ...edits) {
  const start = { project: { ...EMPTY_PROJECT, sections }, selection: NO_SELECTION };
  return edits.reduce((state, [id, params]) => applyEdit(editOf(id), params, state, new Map()), start).project.sections;
}

test('without a song, sections are made by hand, and take the energy of their roles', () => {
  const sections = after(
    undefined,
    ['sections.split', { time: 4, span: [0, 10] }],
    ['sections.split', { time: 14, span: [0, 20] }],
    ['sections.split', { time: 4, span: [0, 20] }],
    ['sections.change', { index: 0, role: 'chorus', name: 'Hook' }],
    ['sections.change', { index: 2, repeats: 0 }],
  );
  expect(sections).toEqual([
    { start: 0, end: 4, group: 'A', energy: 1, role: 'chorus', name: 'Hook' },
    { start: 4, end: 14, group: 'B', energy: 0.7, role: 'verse' },
    { start: 14, end: 20, group: 'A', energy: 1, role: 'chorus' },
  ]);
  expect(after(sections, ['sections.change', { index: 0, repeats: null, name: '' }])[0]).toEqual({
    ...sections[2],
    start: 0,
    end: 4,
    group: 'C',
  });
});

test('a section or its edge moves no further than its neighbours allow', () => {
  const moved = (params) => column(after(sectionsAt(0, 2, 5, 9), ['sections.move', params]), 'end');
  expect(moved({ index: 1, time: 3, both: true })).toEqual([3, 6, 9]);
  expect(moved({ index: 1, time: 99 })).toEqual(near([5 - 2 / 30, 5, 9]));
  expect(moved({ index: 3, time: 12 })).toEqual([2, 5, 12]);
  expect(moved({ index: 3, time: 12, both: true })).toEqual([2, 5, 9]);
});

test('a section that is started before the song leads up to it, and leaves the others as they are', () => {
  const sections = sectionsAt(0, 8, 16);
  expect(after(sections, ['sections.split', { time: -3, span: [-3, 16] }])).toEqual([
    { start: -3, end: 0, group: 'C', energy: 0.5, role: 'intro' },
    ...sections,
  ]);
});

test('a long last section is an outro, and no bridge', () => {
  const heard = sectionsAt(0, 20, 40, 60, 80, 130).map((section, at) => ({
    ...section,
    group: 'ABABC'[at],
    energy: at % 2 === 1 ? 1 : 0.5,
  }));
  expect(withRoles(heard).map(({ role }) => role)).toEqual(['verse', 'chorus', 'verse', 'chorus', 'outro']);
});
