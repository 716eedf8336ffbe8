import { fileURLToPath } from 'node:url';

// babylon-mmd's imports have no extensions, so Node cannot load it without a bundler's help.
const READER = fileURLToPath(new URL('../../node_modules/babylon-mmd/esm/Loader/Parser/vmdObject.js', import.meta.url));

const load = async (path) => (await (await import('vite')).runnerImport(path, { logLevel: 'error' })).module;
let reader: ReturnType<typeof load>;

/** A VMD's keys as babylon-mmd reads them, by name and frame. */
export async function secondOpinion(bytes) {
  reader ??= load(READER);
  const { VmdObject } = await reader;
  const vmd = VmdObject.ParseFromBuffer(new Uint8Array(bytes).buffer);
  const all = (keys) => Array.from({ length: keys.length }, (_, index) => keys.get(index));
  // Each channel's own row, and the physics switch. The rest of the block is filler.
  const curves = (block) => [...block].filter((_, at) => at % 4 === 0 || at === 2 || at === 3);
  return {
    bones: new Map(
      all(vmd.boneKeyFrames).map((key) => [
        `${key.boneName} ${key.frameNumber}`,
        [key.position, key.rotation, curves(key.interpolation)],
      ]),
    ),
    morphs: new Map(all(vmd.morphKeyFrames).map((key) => [`${key.morphName} ${key.frameNumber}`, key.weight])),
    camera: new Map(
      all(vmd.cameraKeyFrames).map(({ frameNumber, interpolation, ...key }) => [
        frameNumber,
        { ...key, curves: [...interpolation] },
      ]),
    ),
  };
}

const PLAYER = fileURLToPath(new URL('../../tests/support/babylon-player.ts', import.meta.url));

export async function secondPlayer(pmx, vmd) {
  return (await load(PLAYER)).babylonPlayer(pmx, vmd);
}
