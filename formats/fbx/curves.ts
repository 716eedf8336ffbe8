import {
  buildKeyframes,
  FBX_TIME_UNIT,
  type FBXCurveData,
  parseExtrapolation,
} from '@babylonjs/loaders/FBX/interpreter/animationCurve.js';
import { type FBXNode, getNodeArray } from '@babylonjs/loaders/FBX/types/fbxTypes.js';
import { memoize } from '../base/memoize.ts';
import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';
import { type FbxScene, recordsOf } from './scene.ts';

const firstValue = (node: FBXNode | undefined, name: string): unknown =>
  node && recordsOf(node).get(name)?.properties[0]?.value;

/** Files since 2020 may count time in other ticks, and mark the old ones with 127. */
export function ticksPerSecond({ sections }: FbxScene): number {
  const header = sections.get('FBXHeaderExtension');
  return firstValue(header && recordsOf(header).get('OtherFlags'), 'TCDefinition') === 0 ? 141_120_000 : FBX_TIME_UNIT;
}

/** A curve as it is stored, in columns. Times are in ticks. */
export const columnsOf = memoize((curve: FBXNode) => {
  const [times, values, flags, slopes, runs] = [
    ...['KeyTime', 'KeyValueFloat', 'KeyAttrFlags', 'KeyAttrDataFloat', 'KeyAttrRefCount'],
  ].map((name) => getNodeArray(recordsOf(curve).get(name)) ?? new Float64Array());
  const [preExtrapolation, postExtrapolation] = ['Pre-Extrapolation', 'Post-Extrapolation']
    .map((name) => recordsOf(curve).get(name))
    .map((record) => parseExtrapolation(firstValue(record, 'Type'), firstValue(record, 'Repetition')));
  const isValid =
    times.length === values.length && times.every((time, key) => Number.isFinite(time) && !(time < times[key - 1]));
  return { times, values, flags, slopes, runs, preExtrapolation, postExtrapolation, isValid };
});

/** `owner` is the name of what the curve moves. */
export function checkCurve(curve: FBXNode, owner: string): void {
  if (!columnsOf(curve).isValid) throw new InputError(say('fbx.badCurve', { name: excerpt(owner) }));
}

/** A curve for the library to evaluate. It takes an object for each key, so few should be kept at a time. */
export function readCurve(scene: FbxScene, curve: FBXNode): FBXCurveData {
  const { times, values, flags, slopes, runs, preExtrapolation, postExtrapolation } = columnsOf(curve);
  const tick = FBX_TIME_UNIT / ticksPerSecond(scene);
  // Keys in a row share their attributes, and are asked for in order.
  let [run, runEnd] = [0, runs[0] ?? 1];
  const keys = buildKeyframes(
    Float64Array.from(times).map((time) => time * tick),
    Float64Array.from(values).map(scene.finite),
    (key) => {
      while (key >= runEnd && run + 1 < flags.length && run < key) runEnd += runs[++run] ?? 1;
      const part = (at: number): number => (Number.isFinite(slopes[run * 4 + at]) ? slopes[run * 4 + at] : 0);
      return { flags: flags[run] ?? 0, data: [part(0), part(1), part(2), part(3)] };
    },
  );
  return { channel: '', keys, preExtrapolation, postExtrapolation };
}
