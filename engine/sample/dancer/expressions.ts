import { type Morph, MorphPanel } from '../../../formats/pmx/model.ts';
import { dot, minus } from '../../math/vectors.ts';
import { type EyeShape, eyelids, OPEN_EYE } from './eyes.ts';
import { type BrowShape, brow, CLOSED_MOUTH, type MouthShape, mouth } from './face.ts';
import { mirrored, paired, type Surface } from './patch.ts';

/** The moving parts of the face. Every shape of a part has the same points in the same order. */
type Parts = Partial<Record<'leftEye' | 'rightEye' | 'brows' | 'mouth', readonly Surface[]>>;

const SHUT: EyeShape = { upper: -0.13, lower: -0.13, drop: 0.05, arc: 1.7 };
const SMILING: EyeShape = { upper: 0.17, lower: 0.17, drop: 0.1, arc: 1.7 };

function eyes(shape: EyeShape): Parts {
  const leftEye = eyelids(shape);
  return { leftEye, rightEye: leftEye.map(mirrored) };
}

function brows(...shape: BrowShape): Parts {
  return { brows: paired(brow(shape)) };
}

function lips(width: number, upper: number, lower: number, corners: number, arc: MouthShape['arc']): Parts {
  return { mouth: mouth({ width, upper, lower, corners, arc }) };
}

function shapes(): (readonly [string, string, number, Parts])[] {
  const [shut, smiling] = [eyes(SHUT), eyes(SMILING)];
  return [
    ['まばたき', 'blink', MorphPanel.eye, shut],
    ['笑い', 'smile', MorphPanel.eye, smiling],
    ['ウィンク', 'wink', MorphPanel.eye, { leftEye: smiling.leftEye }],
    ['ウィンク右', 'wink_R', MorphPanel.eye, { rightEye: smiling.rightEye }],
    ['ウィンク２', 'wink2', MorphPanel.eye, { leftEye: shut.leftEye }],
    ['ｳｨﾝｸ２右', 'wink2_R', MorphPanel.eye, { rightEye: shut.rightEye }],
    ['じと目', 'half-lidded', MorphPanel.eye, eyes({ ...OPEN_EYE, upper: 0.12, arc: 0.6 })],
    ['びっくり', 'surprised', MorphPanel.eye, eyes({ ...OPEN_EYE, upper: 0.35, lower: -0.3 })],
    ['あ', 'a', MorphPanel.mouth, lips(0.2, 0.06, -0.19, 0.05, 1.05)],
    ['い', 'i', MorphPanel.mouth, lips(0.24, 0.035, -0.055, 0.05, 1.3)],
    ['う', 'u', MorphPanel.mouth, lips(0.07, 0.05, -0.06, 0, 1)],
    ['え', 'e', MorphPanel.mouth, lips(0.2, 0.045, -0.11, 0.02, 1.1)],
    ['お', 'o', MorphPanel.mouth, lips(0.115, 0.08, -0.16, -0.03, 1)],
    ['ワ', 'laugh', MorphPanel.mouth, lips(0.25, 0.05, -0.18, 0.09, 1.2)],
    ['にやり', 'grin', MorphPanel.mouth, lips(0.22, -0.01, -0.01, 0.09, 2)],
    ['∧', 'pout', MorphPanel.mouth, lips(0.12, 0.04, 0.04, -0.03, 2)],
    ['にこり', 'cheerful', MorphPanel.brow, brows(0.03, 0.07, -0.01)],
    ['困る', 'troubled', MorphPanel.brow, brows(0.09, -0.07, -0.06)],
    ['怒り', 'angry', MorphPanel.brow, brows(-0.14, -0.08, 0.07)],
    ['真面目', 'serious', MorphPanel.brow, brows(-0.07, -0.07, 0)],
    ['上', 'brows up', MorphPanel.brow, brows(0.1, 0.1, 0.1)],
    ['下', 'brows down', MorphPanel.brow, brows(-0.08, -0.08, -0.08)],
  ];
}

/** The morphs count vertices from 0, so `patches` must come first in the mesh. */
export function expressions(): { patches: Surface[]; morphs: Morph[] } {
  const rest: Parts = { ...eyes(OPEN_EYE), ...brows(0, 0, 0), mouth: mouth(CLOSED_MOUTH) };
  const pointsOf = (patches: readonly Surface[]) => patches.flatMap(({ rows }) => rows.flat());
  const parts = Object.entries(rest).map(([part, patches]) => ({
    part: part as keyof Parts,
    points: pointsOf(patches),
  }));
  const morphs = shapes().map(([name, englishName, panel, shape]): Morph => {
    const [vertices, offsets]: number[][] = [[], []];
    let first = 0;
    for (const { part, points } of parts) {
      pointsOf(shape[part] ?? []).forEach(({ position }, index) => {
        const offset = minus(position, points[index].position);
        if (dot(offset, offset) < 1e-10) return;
        vertices.push(first + index);
        offsets.push(...offset);
      });
      first += points.length;
    }
    return {
      name,
      englishName,
      panel,
      kind: 'vertex',
      vertices: Uint32Array.from(vertices),
      offsets: Float32Array.from(offsets),
    };
  });
  return { patches: Object.values(rest).flat(), morphs };
}
