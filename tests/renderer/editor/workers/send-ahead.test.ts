import { expect, test } from 'vitest';
import { applyPatch, diffProjects, patchBytes } from '../../../../engine/document/patch.ts';
import { EMPTY_PROJECT, withClip } from '../../../../engine/document/project.ts';
import { sendAhead } from '../../../../renderer/editor/workers/send-ahead.ts';
import { boneKey, clipWith, trackWith } from '../../../support/scenes.ts';

function clipOfKeys(length: number) {
  const keys = Array.from({ length }, (_, frame) => boneKey(frame));
  return clipWith(trackWith('bone', '頭', keys));
}

const [large, small] = [clipOfKeys(25_000), clipOfKeys(3)];
const projectOf = (clips) => Object.entries(clips).reduce((all, [id, clip]) => withClip(all, id, clip), EMPTY_PROJECT);

test.each([
  ['large clips go one at a time', {}, { a: large, b: small, c: large }, [['a'], ['c']]],
  ['small changes wait for the last patch', { a: large }, { a: large, b: small }, []],
  ['clips may go and change places', { a: small, b: small, c: small }, { c: large, a: small }, [['c']]],
])('%s', async (_, before, after, expected) => {
  const [start, wanted] = [projectOf(before), projectOf(after)];
  let inWorker = start;
  const sent = [];
  const held = await sendAhead(start, wanted, async (patch) => {
    inWorker = applyPatch(inWorker, patch);
    if (patch.clips.changed.length > 0) sent.push(patch.clips.changed.map(([id]) => id));
  });
  const last = diffProjects(held, wanted);
  expect(sent).toEqual(expected);
  expect(patchBytes(last)).toBeLessThan(10_000);
  expect([...applyPatch(inWorker, last).clips]).toEqual([...wanted.clips]);
});
