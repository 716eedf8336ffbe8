import { expect, test } from 'vitest';
import { filterRows, leavesOf } from '../../../../renderer/features/timeline/filter-rows.ts';

const row = (label, children) => ({ id: label, label, tracks: [], children });
const tree = [row('Miku', [row('右腕'), row('右足ＩＫ'), row('LegIK')]), row('初音リン', [row('頭')])];
const found = (search) => leavesOf(filterRows(tree, { search, onlyKeyed: false })).map(({ label }) => label);

test('a row is found by any part of its name, and a whole group by the start of a word', () => {
  expect(found('ＩＫ')).toEqual(['右足ＩＫ', 'LegIK']);
  expect(found('mik')).toEqual(['右腕', '右足ＩＫ', 'LegIK']);
  expect(found('りん')).toEqual(['頭']);
});
