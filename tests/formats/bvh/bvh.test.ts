import { expect, test } from 'vitest';
import { frameCountOf, nodePlayer } from '../../../engine/files/retarget/play-nodes.ts';
import { readBvh } from '../../../formats/bvh/read-bvh.ts';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { gap } from '../../support/scenes.ts';
import { placeOf, playInThree } from '../../support/three.ts';
import { walkerBvh } from '../../support/walker.ts';

const read = (text) => readBvh(typeof text === 'string' ? Buffer.from(text) : text);

function jointAt({ capture }, name, frame) {
  const node = capture.nodes.findIndex((each) => each.name === name);
  return [...nodePlayer(capture, capture.animations[0], [node])(frame).get(node).subarray(12, 15)];
}

const ARM = `HIERARCHY
ROOT Upper arm
{
  OFFSET 0 0 0
  CHANNELS 4 Zrotation Yposition Xposition Zposition
  JOINT Hand
  {
    OFFSET 2.5 0 0
    CHANNELS 3 Xposition Yposition Zposition
    End Site
    {
      OFFSET 1 0 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.5
0 1 2 3 2.5 0 0
90 1 2 3 2.5 0 0
`;

test.each(['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'])(
  'rotations in the order %s are as three.js has them',
  async (order) => {
    const text = walkerBvh({ order });
    const three = await playInThree(text);
    three.seek(17);
    for (const name of ['LeftHand', 'RightToe'])
      expect(gap(jointAt(read(text), name, 17), placeOf(three.named(name)))).toBeLessThan(0.01);
  },
);

test.each([
  ['as written', ARM],
  ['with CR LF and a byte-order mark', `\ufeff${ARM.replaceAll('\n', '\r\n')}`],
  ['with CR alone', ARM.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\ufeff${ARM}`, 'utf16le')],
  ['on one line', ARM.replace(/\s+/g, ' ')],
  ['with tabs, empty lines and a Ctrl-Z', `\n${ARM.replaceAll(' ', '\t').replaceAll('\n', ' \n\n')}\x1a`],
  ['with braces and colons touching', ARM.replace(/\s+\{/g, '{').replaceAll(': ', ':')],
  ['with decimal commas', ARM.replaceAll('.', ',')],
  [
    'with keywords in lower case',
    ARM.replace(/[A-Z]{4,}|Frames?|Time|[XYZ](?=pos|rot)/g, (word) => word.toLowerCase()),
  ],
  ['with positions that add to the offset', ARM.replaceAll('3 2.5 0 0', '3 0 0 0')],
])('a file %s', (_, text) => {
  expect(detectKind(Buffer.from(text))).toBe('bvh');
  const result = read(text);
  expect(result.capture.nodes.map(({ name }) => name)).toEqual(['Upper arm', 'Hand', 'Hand End']);
  expect(gap(jointAt(result, 'Hand End', 15), [2, 4.5, 3])).toBeLessThan(1e-5);
  expect(gap(jointAt(result, 'Hand', 5), [2 + 2.5 * Math.cos(Math.PI / 6), 2.25, 3])).toBeLessThan(1e-5);
  expect(result.warnings).toEqual([]);
});

test.each([
  ['0.0333', 3001],
  ['0.0333667', 3004],
  ['8.333333e-03', 751],
  ['.04', 3601],
])('3,001 rows at a frame time of %s are %d frames', (time, frames) => {
  const text = `${ARM.split('Frames')[0]}Frames: 3001\nFrame Time: ${time}\n${'0 0 0 0 0 0 0\n'.repeat(3001)}`;
  expect(frameCountOf(read(text).capture.animations[0])).toBe(frames);
});

test('a file that is cut off, or states too many frames, keeps its whole ones', () => {
  for (const [text, warning] of [
    [ARM.slice(0, -4), 'states 2 frames but holds 1'],
    [ARM.replace('Frames: 2', 'Frames: 4000000000'), 'holds 2'],
  ]) {
    expect(read(text).warnings[0].text).toContain(warning);
  }
});

test.each([
  [ARM.replace('0 1 2 3', '0 1 2'), 'Line 19 has 6 numbers, and the joints have 7 channels.'],
  [ARM.replace('90', 'ninety'), 'Line 20 has "ninety" where a number should be.'],
  [ARM.replace('Zrotation', 'Wrotation'), 'Line 5 has "Wrotation" where a channel'],
  [ARM.replace('0.5', '0'), 'frame time of 0 seconds'],
  [ARM.split('End')[0], 'cut off'],
  [ARM.split('0 1 2')[0], 'no frame'],
  [`HIERARCHY ${'JOINT a { '.repeat(100_000)}`, 'nested more than 256'],
])('bad input %# is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
