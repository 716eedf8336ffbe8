import { KEY_LAYOUTS, type KeyColumns } from '../vmd/vmd.ts';
import type { PmmAccessory, PmmParent } from './pmm.ts';
import { PATH_BYTES, type PmmReader } from './pmm-reader.ts';

const NO_PARENT: PmmParent = { model: -1, bone: 0 };

/** Version 1 stores the camera's followed bones much later in the file, by key id, so `ids` are returned too. */
export function readCamera(reader: PmmReader): { keys: KeyColumns; follows: PmmParent[]; ids: number[] } {
  reader.part = 'camera keys';
  const [places] = reader.table(1, reader.version === 1 ? 58 : 66);
  const follows: PmmParent[] = [];
  const keys = reader.columns(places, KEY_LAYOUTS.camera, ({ values, curves, flags }, key) => {
    values[key * 8 + 6] = reader.f32();
    reader.floatsInto(values, key * 8, 6);
    follows.push(reader.version === 1 ? NO_PARENT : reader.parent());
    curves.set(reader.take(24), key * 24);
    flags[key] = reader.u8();
    values[key * 8 + 7] = reader.i32();
  });
  reader.skip(37);
  return { keys, follows, ids: places.map(({ id }) => id) };
}

export function readLight(reader: PmmReader): KeyColumns {
  reader.part = 'light keys';
  const [places] = reader.table(1, 25);
  reader.skip(24);
  return reader.columns(places, KEY_LAYOUTS.light, ({ values }, key) => reader.floatsInto(values, key * 6, 6));
}

export function readAccessories(reader: PmmReader): PmmAccessory[] {
  reader.part = 'accessories';
  reader.skip(5);
  const count = reader.u8();
  reader.skip(count * 100);
  return Array.from({ length: count }, () => {
    const head = { slot: reader.u8(), name: reader.text(100), path: reader.text(PATH_BYTES), drawOrder: reader.u8() };
    const keys = reader.atEach(reader.table(1, 39)[0], (frame) => {
      const packed = reader.u8();
      return {
        frame,
        visible: (packed & 1) === 1,
        opacity: Math.max(100 - (packed >> 1), 0) / 100,
        parent: reader.parent(),
        position: reader.vec3(),
        rotation: reader.vec3(),
        scale: reader.f32(),
        shadow: reader.flag(),
      };
    });
    reader.skip(38);
    return { ...head, additive: reader.version === 2 && reader.flag(), keys };
  });
}
