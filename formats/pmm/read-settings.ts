import { InputError } from '../base/message.ts';
import { allocateKeys, KEY_LAYOUTS, type KeyColumns } from '../vmd/vmd.ts';
import { say } from './messages.ts';
import type { Pmm, PmmBackdrop, PmmGravityKey, PmmSettings } from './pmm.ts';
import { PATH_BYTES, type PmmReader } from './pmm-reader.ts';

/** A project while it is being read. */
export type Draft = { -readonly [Field in keyof Pmm]: Pmm[Field] };

export function defaultSettings(): PmmSettings {
  return {
    currentFrame: 0,
    loop: { enabled: false },
    background: { black: false },
    showGrid: true,
    groundShadow: { enabled: true, brightness: 1, translucent: true },
    accessoriesBeforeModels: 255,
    edgeColor: [0, 0, 0],
    physics: { mode: 2, floor: true },
    gravity: [{ frame: 0, acceleration: Math.fround(9.8), direction: [0, -1, 0], noise: 0 }],
    selfShadow: true,
    shadow: { ...allocateKeys(KEY_LAYOUTS.shadow, 1), values: Float32Array.of(0.01125), flags: Uint8Array.of(1) },
  };
}

/** Reads what follows the accessories. The important keys come earlier, so a truncation here is only a warning. */
export function readSettings(reader: PmmReader, pmm: Draft, cameraIds: readonly number[]): void {
  try {
    readPlayback(reader, pmm);
    if (reader.version === 2) readLook(reader, pmm);
    else for (const _ of oldLookSteps(reader, pmm, cameraIds)) if (reader.left === 0) break;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reader.warnings.push(say('pmm.settingsCutOff'));
  }
}

function readPlayback(reader: PmmReader, pmm: Draft): void {
  const frame = (): number => Math.max(reader.i32(), 0);
  pmm.currentFrame = frame();
  reader.skip(13);
  const [enabled, usesStart, usesEnd, start, end] = [reader.flag(), reader.flag(), reader.flag(), frame(), frame()];
  pmm.loop = { enabled, ...(usesStart && { start }), ...(usesEnd && { end }) };
  // The path field of an unused sound or background holds leftover memory.
  const [hasSound, sound] = [reader.flag(), reader.field(PATH_BYTES)];
  if (hasSound && sound.length > 0) pmm.soundPath = reader.decode(sound);
  const backdrop = (isUsed: () => boolean): PmmBackdrop | undefined => {
    const [x, y, scale, path] = [reader.i32(), reader.i32(), reader.take(4), reader.field(PATH_BYTES)];
    if (!isUsed() || path.length === 0) return undefined;
    const size = new Float32Array(scale.slice().buffer)[0];
    return { path: reader.decode(path), offset: [x, y], scale: Number.isFinite(size) ? size : 1 };
  };
  const [video, image] = [backdrop(() => reader.i32() === 1), backdrop(() => reader.flag())];
  pmm.background = { black: false, ...(video && { video }), ...(image && { image }) };
  reader.skip(1);
  pmm.showGrid = reader.flag();
  pmm.groundShadow = { ...pmm.groundShadow, enabled: reader.flag() };
}

function readLook(reader: PmmReader, pmm: Draft): void {
  reader.skip(8);
  pmm.accessoriesBeforeModels = reader.i32();
  pmm.groundShadow = { ...pmm.groundShadow, brightness: reader.f32(), translucent: reader.flag() };
  pmm.physics = { ...pmm.physics, mode: reader.u8() };
  reader.skip(21);
  pmm.gravity = reader.atEach(reader.table(1, 22)[0], (frame): PmmGravityKey => {
    const [noisy, noise] = [reader.flag(), reader.i32()];
    return { frame, acceleration: reader.f32(), direction: reader.vec3(), noise: noisy ? noise : 0 };
  });
  pmm.selfShadow = reader.flag();
  reader.skip(4);
  pmm.shadow = readShadowKeys(reader);
  readEdgeColor(reader, pmm);
  pmm.background = { ...pmm.background, black: reader.flag() };
  reader.skip(74);
  pmm.physics = { ...pmm.physics, floor: reader.flag() };
}

/** Each release of MMD appended to version 1, so a file may end at any `yield`. Later steps open with a marker byte. */
function* oldLookSteps(reader: PmmReader, pmm: Draft, cameraIds: readonly number[]): Generator<void> {
  yield;
  reader.skip(4);
  yield;
  reader.skip(4);
  yield;
  pmm.accessoriesBeforeModels = reader.i32();
  yield;
  pmm.groundShadow = { ...pmm.groundShadow, brightness: reader.f32() };
  yield;
  pmm.models = pmm.models.map((model) => ({ ...model, additive: reader.flag() }));
  pmm.accessories = pmm.accessories.map((accessory) => ({ ...accessory, additive: reader.flag() }));
  yield;
  reader.skip(4);
  yield;
  pmm.groundShadow = { ...pmm.groundShadow, translucent: reader.flag() };
  yield;
  if (reader.u8() !== 1) return;
  pmm.models = pmm.models.map((model) => ({ ...model, edgeScale: reader.f32() }));
  yield;
  if (reader.u8() !== 1) return;
  pmm.physics = { ...pmm.physics, mode: reader.u8() };
  const [acceleration, noise, direction, noisy] = [reader.f32(), reader.i32(), reader.vec3(), reader.flag()];
  pmm.gravity = [{ frame: 0, acceleration, direction, noise: noisy ? noise : 0 }];
  yield;
  if (reader.u8() !== 1) return;
  pmm.selfShadow = reader.flag();
  reader.skip(5);
  pmm.models = pmm.models.map((model) => ({ ...model, selfShadow: reader.flag() }));
  pmm.shadow = readShadowKeys(reader);
  yield;
  if (reader.u8() !== 1) return;
  readEdgeColor(reader, pmm);
  yield;
  if (reader.u8() !== 1) return;
  pmm.background = { ...pmm.background, black: reader.flag() };
  yield;
  if (reader.u8() !== 1) return;
  const first = reader.parent();
  const follows = new Map(reader.list(12, () => [reader.u32(), reader.parent()] as const));
  pmm.cameraFollows = cameraIds.map((id) => follows.get(id) ?? first);
}

function readShadowKeys(reader: PmmReader): KeyColumns {
  return reader.columns(reader.table(1, 6)[0], KEY_LAYOUTS.shadow, ({ flags, values }, key) => {
    flags[key] = reader.u8();
    values[key] = reader.f32();
  });
}

function readEdgeColor(reader: PmmReader, pmm: Draft): void {
  const channel = (): number => Math.min(reader.u32(), 255) / 255;
  pmm.edgeColor = [channel(), channel(), channel()];
}
