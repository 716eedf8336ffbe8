import { ByteWriter } from '../binary/byte-writer.ts';
import { encodeCp932 } from '../text/cp932.ts';
import { CAMERA_CURVE_ORDER, RECORD_BYTES, SIGNATURE_BYTES, SIGNATURE_STEM } from './records.ts';
import { type KeyColumns, NAME_BYTES, type Vmd } from './vmd.ts';
import { writeBoneKeys, writeMorphKeys } from './write-keys.ts';

/** The exact size of the file, so that the buffer is never grown or trimmed. */
function sizeOf({ bones, morphs, camera, light, shadow, properties }: Vmd): number {
  const sections = { bone: bones, morph: morphs, camera, light, shadow };
  let size = SIGNATURE_BYTES + NAME_BYTES.model + 6 * 4;
  for (const [kind, { frames }] of Object.entries(sections))
    size += frames.length * RECORD_BYTES[kind as keyof typeof sections];
  return properties.reduce((sum, { ik }) => sum + 9 + ik.length * (NAME_BYTES.ik + 1), size);
}

/** Writes the current header, all six counts, and the records in the order given. Long names are cut. */
export function writeVmd(vmd: Vmd): Uint8Array<ArrayBuffer> {
  const { bones, morphs, camera, light, shadow } = vmd;
  const out = new ByteWriter(sizeOf(vmd));
  const section = ({ frames }: KeyColumns, write: (key: number) => void): void => {
    out.u32(frames.length);
    for (let i = 0; i < frames.length; i++) write(i);
  };
  out.field(encodeCp932(`${SIGNATURE_STEM} 0002`), SIGNATURE_BYTES);
  out.field(vmd.modelName, NAME_BYTES.model);

  writeBoneKeys(out, bones);
  writeMorphKeys(out, morphs);
  section(camera, (i) => {
    out.u32(camera.frames[i]);
    out.f32(camera.values[i * 8 + 6]);
    out.floats(camera.values, i * 8, 6);
    for (let c = 0; c < 24; c++) out.u8(camera.curves[i * 24 + (c & ~3) + CAMERA_CURVE_ORDER[c & 3]]);
    out.u32(Math.min(Math.max(Math.round(camera.values[i * 8 + 7]), 0), 0xffffffff));
    out.u8(camera.flags[i]);
  });
  section(light, (i) => {
    out.u32(light.frames[i]);
    out.floats(light.values, i * 6, 6);
  });
  section(shadow, (i) => {
    out.u32(shadow.frames[i]);
    out.u8(shadow.flags[i]);
    out.f32(shadow.values[i]);
  });
  out.list(vmd.properties, (key) => {
    out.u32(key.frame);
    out.u8(key.visible);
    out.list(key.ik, ({ name, enabled }) => {
      out.field(name, NAME_BYTES.ik);
      out.u8(enabled);
    });
  });
  return out.finish();
}
