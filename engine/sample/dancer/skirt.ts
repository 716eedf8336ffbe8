import { ramp } from '../../math/numbers.ts';
import { FULL_CIRCLE, steps, unitOrUp } from './geometry.ts';
import { onSkirt, SKIRT_JOINTS, SKIRT_PANELS, skirtBone } from './landmarks.ts';
import { blend, patch, type Skin, type Surface } from './patch.ts';

const PLEATS = 22;
/** Across one pleat: how far round, how far out, and the texture's u, which darkens the fold. */
const PLEAT = [
  [0, -0.1, 1],
  [0.25, 0, 0.2],
  [0.96, 0.1, 0],
];
/** Height, half width, half depth of what the skirt covers. */
const HIPS = [
  [12.3, 0.85, 0.62],
  [11.4, 1.25, 0.85],
  [10.6, 1.3, 0.85],
  [10.0, 0.7, 0.5],
  [9.9, 0, 0],
];

function skirtSkin(angle: number, t: number): Skin {
  const place = (angle / FULL_CIRCLE) * SKIRT_PANELS - 0.5;
  const panel = Math.floor(place);
  const ring = (index: number): Skin =>
    blend({ [skirtBone(index, panel)]: 1 }, { [skirtBone(index, panel + 1)]: 1 }, place - panel);
  const [upper, lower] = SKIRT_JOINTS;
  return blend(
    blend({ 下半身: 1 }, ring(0), ramp(t, 0.05, upper + 0.15)),
    ring(1),
    ramp(t, lower - 0.15, lower + 0.15),
  );
}

export function skirt(): Surface[] {
  const folds = steps(PLEATS * PLEAT.length).map((_, index) => {
    const [round, out, u] = PLEAT[index % PLEAT.length];
    return [((Math.floor(index / PLEAT.length) + round) / PLEATS) * FULL_CIRCLE, out, u];
  });
  const pleats = patch('skirt', steps(8), folds, (t, [angle, out, u]) => ({
    position: onSkirt(angle, t, out * 1.2 * t ** 0.7),
    normal: unitOrUp([Math.sin(angle), 0.25 + 0.4 * (1 - t), -Math.cos(angle)]),
    skin: skirtSkin(angle, t),
    uv: [0.07 + 0.86 * u, 0.01 + 0.98 * t],
  }));
  const frill = patch('frill', [0, 0.6, 1], steps(PLEATS * 5, 0, FULL_CIRCLE), (drop, angle) => {
    const t = 0.9 + drop * (0.17 + 0.02 * Math.cos(angle * PLEATS));
    return {
      position: onSkirt(angle, t, -0.24 + drop * (0.08 + 0.08 * Math.cos(angle * PLEATS))),
      normal: unitOrUp([Math.sin(angle), 0.1, -Math.cos(angle)]),
      skin: skirtSkin(angle, t),
    };
  });
  const skin = { 下半身: 1 };
  const hips = patch('navy', HIPS, steps(12, 0, FULL_CIRCLE), ([y, width, depth], angle) => {
    return { position: [width * Math.sin(angle), y, 0.04 - depth * Math.cos(angle)], skin };
  });
  return [pleats, frill, hips];
}
