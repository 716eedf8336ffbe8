import { memoize } from '../../formats/base/memoize.ts';
import type { Pixels } from '../../formats/images/pixels.ts';
import type { Material, Model } from '../../formats/pmx/model.ts';

const ROWS = 32;

/** Colours, 0xRRGGBB, by the row at which each starts. Rows above the first are white. */
const RAMP_STEPS: readonly Readonly<Record<number, number>>[] = [
  { 16: 0xcdcdcd },
  { 16: 0xf5e1e1 },
  { 16: 0x9a9a9a },
  { 16: 0xf8efeb },
  { 19: 0xfffefe, 20: 0xfffaf8, 21: 0xfff6f2, 22: 0xfff0ea, 23: 0xffece5, 24: 0xffe9e0, 25: 0xffe7de },
  {
    0: 0xffed61,
    8: 0xffee6a,
    9: 0xfff6af,
    10: 0xfffef2,
    11: 0xfff28a,
    12: 0xffed61,
    22: 0xfeeb5e,
    23: 0xeeda45,
    24: 0xd1bb18,
    25: 0xc5ae06,
    26: 0xc3ac03,
  },
  {},
  {},
  {},
  {},
];

const SHARED_RAMPS: readonly Pixels[] = RAMP_STEPS.map((steps) => {
  const data = new Uint8Array(ROWS * 4);
  for (let row = 0, color = 0xffffff; row < ROWS; row++) {
    color = steps[row] ?? color;
    data.set([color >> 16, (color >> 8) & 255, color & 255, 255], row * 4);
  }
  return { width: 1, height: ROWS, data };
});

/** 0..9 if the path ends in toon01.bmp..toon10.bmp. Such a file need not exist. */
function sharedToonIndex(path: string): number | undefined {
  const match = /(?:^|[\\/])toon(0[1-9]|10)\.bmp$/i.exec(path);
  return match === null ? undefined : Number(match[1]) - 1;
}

/** For each of the model's textures, the shared ramp that replaces it if it is missing. */
const sharedRampsOf = memoize((model: Model): readonly (Pixels | undefined)[] =>
  model.textures.map((path) => SHARED_RAMPS[sharedToonIndex(path) ?? -1]),
);

/** The shared ramp that a material names, or that replaces its own toon texture if that is missing. */
export function sharedToon(model: Model, { sharedToon: isShared, toon }: Material): Pixels | undefined {
  return (isShared ? SHARED_RAMPS : sharedRampsOf(model))[toon];
}
