import { COLOR_NAMES, NUMBER_NAMES } from '../document/chosen-look.ts';
import { MAX_SPOTLIGHTS } from '../document/look.ts';
import type { CameraState } from '../document/scene-state.ts';
import { cameraFrameInto, FRAME } from '../playback/sampling/camera-frame.ts';
import type { Tile } from './frame-uniforms.ts';
import { lensInto } from './projection.ts';
import type { DrawnLook, DrawnSpotlight, StageScene } from './scene.ts';
import { hasFloorShadow, maskAreaInto } from './shadow-mask.ts';

/** Offsets, in floats, into the `Look` structure of `shaders/look-inputs.ts`. */
const Word = {
  picture: 0,
  corner: 2,
  eye: 4,
  isOrthographic: 7,
  forward: 8,
  isMirrored: 11,
  right: 12,
  opacity: 15,
  up: 16,
  hasPanorama: 19,
  floor: 20,
  hazeStart: 23,
  mask: 24,
  focus: 29,
  sharpZone: 30,
  farBlur: 31,
  tableMin: 32,
  tableSize: 35,
  tableMax: 36,
  seed: 39,
  sampleShare: 40,
  spotlightCount: 41,
  lights: 44,
} as const;
const LIGHT_WORDS = 12;
const FIRST_COLOR = Word.lights + MAX_SPOTLIGHTS * LIGHT_WORDS;
const FIRST_NUMBER = FIRST_COLOR + COLOR_NAMES.length * 4;

export const LOOK_WORDS = FIRST_NUMBER + 4 * Math.ceil(NUMBER_NAMES.length / 4);

/** In model units: the picture's height in a waist shot, and the clear air behind the middle of the floor. */
const [WAIST_SHOT, CLEAR_AIR] = [9, 15];

/** Packs what is the same for every tile of a frame. */
export function packLook(scene: StageScene, look: DrawnLook, out: Float32Array): void {
  const { values, table } = look;
  for (let n = 0; n < COLOR_NAMES.length; n++) out.set(values[COLOR_NAMES[n]], FIRST_COLOR + 4 * n);
  for (let n = 0; n < NUMBER_NAMES.length; n++) out[FIRST_NUMBER + n] = values[NUMBER_NAMES[n]];
  if (!scene.groundShadow) out[FIRST_NUMBER + NUMBER_NAMES.indexOf('floorShadow')] = 0;
  out[Word.opacity] = scene.background[3];
  out[Word.hasPanorama] = look.panorama ? 1 : 0;
  out.set(look.floor, Word.floor);
  // Without a shadow the mask is blank, but the shaders still divide by its side.
  if (hasFloorShadow(scene, look)) maskAreaInto(out, Word.mask, scene, look);
  else out.fill(1, Word.mask, Word.focus);
  out[Word.tableSize] = table?.size ?? 0;
  if (table) {
    out.set(table.domain[0], Word.tableMin);
    out.set(table.domain[1], Word.tableMax);
  }
  out[Word.seed] = Math.abs(look.seed) % 2 ** 24;
  out[Word.sampleShare] = scene.draft ? 0.25 : 1;
  const count = values.spotlights > 0 ? Math.min(look.spotlights.length, MAX_SPOTLIGHTS) : 0;
  out[Word.spotlightCount] = count;
  for (let n = 0; n < count; n++) packLight(look.spotlights[n], values.spotlights, out, Word.lights + n * LIGHT_WORDS);
}

/** The side of the ground shadow's mask, in model units, from packed uniforms. */
export function maskSideIn(words: Float32Array): number {
  return words[Word.mask + 4];
}

function packLight(light: DrawnSpotlight, level: number, out: Float32Array, at: number): void {
  const { position, target } = light;
  const length = Math.hypot(target[0] - position[0], target[1] - position[1], target[2] - position[2]);
  for (let i = 0; i < 3; i++) {
    out[at + i] = position[i];
    // A lamp that is aimed at itself points down.
    out[at + 4 + i] = length > 0 ? (target[i] - position[i]) / length : -Number(i === 1);
    out[at + 8 + i] = light.color[i] * light.intensity * level;
  }
  out[at + 3] = Math.cos((light.angle * Math.PI) / 360);
  out[at + 7] = Math.max(2.2 * length, 60);
  out[at + 11] = light.beam;
}

const [lens, axes] = [new Float64Array(16), new Float64Array(FRAME.length)];

/** Packs what depends on the tile and on the viewpoint, which is the camera or its image in the floor. */
export function packView(
  look: DrawnLook,
  camera: CameraState,
  isMirrored: boolean,
  tile: Tile,
  out: Float32Array,
): void {
  const { width, height } = tile.picture;
  lensInto(camera, width / height, lens);
  cameraFrameInto(camera, axes);
  let squared = 0;
  for (let i = 0; i < 3; i++) {
    out[Word.eye + i] = axes[FRAME.eye + i];
    out[Word.forward + i] = axes[FRAME.forward + i];
    out[Word.right + i] = axes[FRAME.right + i] / lens[0];
    out[Word.up + i] = axes[FRAME.up + i] / lens[5];
    squared += (look.floor[i] - axes[FRAME.eye + i]) ** 2;
  }
  out[Word.picture] = width;
  out[Word.picture + 1] = height;
  out[Word.corner] = tile.left;
  out[Word.corner + 1] = tile.top;
  out[Word.isOrthographic] = Number(camera.orthographic);
  out[Word.isMirrored] = Number(isMirrored);
  out[Word.hazeStart] = Math.sqrt(squared) + CLEAR_AIR;
  // As with a real lens, a closer shot has a softer background and less depth in focus.
  const focus = Math.max(look.focus, 0.1);
  const field = (2 * (camera.orthographic ? 1 : focus)) / Math.abs(lens[5]);
  out[Word.focus] = focus;
  out[Word.sharpZone] = Math.min(1 + 0.2 * field, 0.5 * focus);
  out[Word.farBlur] = (look.values.blur / 100) * Math.min(Math.sqrt(WAIST_SHOT / field), 1.5);
}
