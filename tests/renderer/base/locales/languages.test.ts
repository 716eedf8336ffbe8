import { afterEach, describe, expect, test } from 'vitest';
import { invalid } from '../../../../engine/files/project/schema.ts';
import { pickLanguage } from '../../../../formats/base/language.ts';
import { defineMessages } from '../../../../formats/base/message.ts';
import { readPmx } from '../../../../formats/pmx/read-pmx.ts';
import ja from '../../../../renderer/base/locales/ja.ts';
import zh from '../../../../renderer/base/locales/zh.ts';
import { showError, showMessage, switchLanguage, translator } from '../../../../renderer/base/translation/translate.ts';
import { ENGLISH, unusedAmong, withoutPlural } from '../../../support/english-texts.ts';

// Japanese and Chinese have no plural, so each has one text where English may have `_one` and `_other`.
const english = new Map(ENGLISH.filter(({ id }) => !id.endsWith('_one')).map((each) => [withoutPlural(each.id), each]));
const gaps = (text: string) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort().join();

describe('English', () => {
  test('has no id twice', () => {
    const firsts = new Map(ENGLISH.map((each) => [each.id, each]));
    expect(ENGLISH.filter((each) => firsts.get(each.id) !== each)).toEqual([]);
  });

  test('has no text that the source does not use', () => {
    const spare = ['inspector.spare', 'shots.spare'].map((id) => ({ id, file: '', text: 'Spare' }));
    expect(unusedAmong([...ENGLISH, ...spare])).toEqual(spare.map(({ id }) => id));
  });
});

describe.each<[string, Record<string, string>]>([
  ['ja', ja],
  ['zh', zh],
])('the %s catalogue', (_, table) => {
  // The compiler checks that a catalogue has every id and no other.
  test('has no empty text, and is sorted by id', () => {
    const ids = Object.keys(table);
    expect(ids.filter((id, at) => !table[id] || ids[at - 1] > id)).toEqual([]);
  });

  test('has the same placeholders as the English', () => {
    const differing = [...english].filter(([id, { text }]) => gaps(text) !== gaps(table[id]));
    expect(differing.map(([id]) => id)).toEqual([]);
  });
});

test.each([
  ['system', ['ja-JP', 'en-US'], 'ja'],
  ['system', ['fr', 'zh-Hant-TW', 'en'], 'zh'],
  [undefined, ['zh_CN'], 'zh'],
  ['system', ['jv', 'de'], 'en'],
  ['en', ['ja'], 'en'],
  ['ko', ['ja'], 'ja'],
])('the choice %s on a system of %j is %s', (choice, tags, language) => {
  expect(pickLanguage(choice, tags)).toBe(language);
});

describe('showing', () => {
  afterEach(() => switchLanguage('en', {}));

  test('a table that arrives after the switch stays translated, whatever the count', () => {
    switchLanguage('ja', ja);
    const t = translator(defineMessages({ 'scene.keys_one': '{{count}} key', 'scene.keys_other': '{{count}} keys' }));
    expect([1, 1200].map((count) => t('scene.keys', { count }))).toEqual(['1キー', '1,200キー']);
    switchLanguage('en', {});
    expect(t('scene.keys', { count: 1 })).toBe('1 key');
  });

  test('a stored notice that lacks a value of today’s text is shown as it was stored', () => {
    switchLanguage('ja', { 'x.bad': '{{place}}: {{found}}' });
    expect(showMessage({ id: 'x.bad', values: { line: 3, found: 'zz' }, text: 'Line 3: zz' })).toBe('Line 3: zz');
    expect(showMessage({ id: 'x.bad', values: { place: '3', found: 'zz' }, text: 'Line 3: zz' })).toBe('3: zz');
  });

  test('a message within a message is translated too', () => {
    const error = invalid('track', 'bone:頭');
    expect(showError(error)).toBe('The project is damaged: its track bone:頭 is not valid.');
    switchLanguage('ja', ja);
    expect(showError(error)).toBe('プロジェクトが壊れています。トラック「bone:頭」が不正です。');
  });

  test('a reader’s error is translated with the part of the file that it names', () => {
    const shown = () => {
      try {
        readPmx(new TextEncoder().encode('PMX '));
      } catch (error) {
        return showError(error);
      }
    };
    expect(shown()).toBe('The file is cut off: it ends in its header, after 4 bytes.');
    switchLanguage('zh-CN', zh);
    expect(shown()).toBe('文件不完整：在文件头处中断，只有 4 字节。');
  });
});
