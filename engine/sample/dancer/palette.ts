import type { Vec3 } from '../../../formats/base/vectors.ts';

export const PALETTE = {
  skin: 0xffeadc,
  cream: 0xfffaf2,
  navy: 0x363e6b,
  teal: 0x39c5bb,
  amber: 0xffb454,
} as const;

export function rgb(hex: number): Vec3 {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}
