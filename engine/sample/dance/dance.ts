import type { Key } from '../../document/columns.ts';
import { EASE, frameOf } from './curves.ts';

export function boneKeys(): Map<string, Key[]> {
  const curves = [...EASE, ...EASE, ...EASE, ...EASE];
  const sway = Array.from({ length: 41 }, (_, beat) => ({
    frame: frameOf(beat),
    values: [beat % 2 ? 0.6 : -0.6, -0.4, 0, 0, 0, 0, 1],
    curves,
  }));
  return new Map([['センター', sway]]);
}
