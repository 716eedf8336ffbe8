import { InputError } from '../base/message.ts';
import type { Vec3 } from '../base/vectors.ts';
import { checkFileSize } from '../binary/checks.ts';
import { decodeText } from '../text/decode-text.ts';
import { excerpt, parseDecimal } from '../text/numbers.ts';
import { say } from './messages.ts';

/** Where an accessory goes. */
export interface Vac {
  readonly name: string;
  /** The .x file, relative to the .vac. Untrusted. */
  readonly file: string;
  readonly scale: number;
  readonly position: Vec3;
  /** Radians. */
  readonly rotation: Vec3;
  /** The name of the bone that it follows; empty for none. */
  readonly parentBone: string;
  /** Whether it casts a shadow: a seventh line of 0 says that it does not. */
  readonly shadow: boolean;
}

export function readVac(bytes: Uint8Array): Vac {
  checkFileSize(bytes.length);
  const lines = decodeText(bytes)
    .trimStart()
    .split(/\r\r?\n|\n|\r/, 7)
    .map((line) => line.trim());
  const [name, file = '', , , , bone = '', shadow] = lines;
  if (!/\.\w+$/.test(file.slice(-16))) throw new InputError(say('x.vacNoFile'));
  const numbers = (index: number, expected: number): number[] => {
    const line = lines[index] ?? '';
    const words =
      line
        .split('//', 1)[0]
        .normalize('NFKC')
        .match(/[^\s,]+/g) ?? [];
    const values = words.map((word) => parseDecimal(word) ?? Number.NaN);
    if (values.length === expected && values.every(Number.isFinite)) return values;
    throw new InputError(say('x.vacBadLine', { line: index + 1, found: excerpt(line), expected }));
  };
  const [scale] = numbers(2, 1);
  const [x, y, z] = numbers(3, 3);
  const [pitch, yaw, roll] = numbers(4, 3).map((degrees) => (degrees * Math.PI) / 180);
  const parentBone = bone.startsWith('//') ? '' : bone;
  return { name, file, scale, position: [x, y, z], rotation: [pitch, yaw, roll], parentBone, shadow: shadow !== '0' };
}
