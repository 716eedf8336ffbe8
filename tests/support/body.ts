import { standardBone } from '../../engine/playback/body/body.ts';
import { standInModel } from '../../engine/playback/body/stand-in.ts';
import { material, verticesAt } from './models.ts';

const [AROUND, RINGS] = [16, 8];

/** Each is a bone, the heights of its bottom and top, and its radius. The head is a ball. */
const FLESH = [
  ['頭', 16.8, 19.4, 1.3],
  ['上半身2', 14.2, 16.2, 0.9],
  ['上半身', 12.6, 14.2, 0.9],
  ['下半身', 10.2, 12.6, 1.2],
  ['左足', 6, 10.4, 0.6],
  ['右足', 6, 10.4, 0.6],
];

/** The stand-in skeleton in a skin of upright tubes. `place` moves its bones, and `girth` widens its trunk. */
export function fleshed({ scale = 1, girth = 1, place = (position, _name) => position, more = [] } = {}) {
  const model = standInModel();
  const tubes = [...FLESH, ...more].map(([name, low, high, radius]) => {
    const bone = standardBone(model, name);
    const [x, , z] = model.bones[bone].position;
    const points = Array.from({ length: AROUND * (RINGS + 1) }, (_, at) => {
      const [up, angle] = [Math.floor(at / AROUND) / RINGS, (2 * Math.PI * at) / AROUND];
      const isBall = name === '頭' && high - low > 1;
      const out = radius * (isBall ? Math.sqrt(1 - (2 * up - 1) ** 2) : name.includes('半身') ? girth : 1);
      return [x + out * Math.cos(angle), low + up * (high - low), z + out * Math.sin(angle)].map(
        (each) => each * scale,
      );
    });
    return { bone, points };
  });
  const vertices = verticesAt(tubes.flatMap(({ points }) => points));
  const indices = tubes.flatMap(({ bone, points }, tube) =>
    points.flatMap((_, at) => {
      const first = tube * points.length;
      vertices.boneIndices[(first + at) * 4] = bone;
      const [own, next] = [first + at, first + at - (at % AROUND) + ((at + 1) % AROUND)];
      return at < AROUND * RINGS ? [own, next, own + AROUND, next, next + AROUND, own + AROUND] : [];
    }),
  );
  return {
    ...model,
    vertices,
    indices: Uint32Array.from(indices),
    materials: [material({ indexCount: indices.length })],
    bones: model.bones.map((bone) => ({
      ...bone,
      position: place(bone.position, bone.name).map((each) => each * scale),
    })),
  };
}

/** Moves the arms outwards, and stretches them from the shoulder. */
export const withArms =
  (wider, longer = 1) =>
  ([x, y, z], name) => {
    if (!/肩C|腕|ひじ|手|指/.test(name)) return [x, y, z];
    const out = Math.min(4.75, Math.hypot(Math.abs(x) - 1.15, y - 15.7)) * (longer - 1);
    return [x + Math.sign(x) * (wider + out * 0.8192), y - out * 0.5736, z];
  };
