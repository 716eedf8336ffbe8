import { ByteWriter } from '../binary/byte-writer.ts';
import { encodeCp932 } from '../text/cp932.ts';
import { CAMERA_CURVE_ORDER, RECORD_BYTES, SIGNATURE_BYTES, SIGNATURE_STEM } from './records.ts';
import { type KeyColumns, NAME_BYTES, type Vmd } from './vmd.ts';

/** Writes the current header, all six counts, and the records in the order given. Long names are cut. */
export function writeVmd(vmd: Vmd): Uint8Array<ArrayBuffer> {
  const { bones, morphs, camera, light, shadow } = vmd;
  const out = new ByteWriter(74 + bones.frames.length * RECORD_BYTES.bone + morphs.frames.length * RECORD_BYTES.morph);
  const section = ({ frames }: KeyColumns, write: (key: number) => void): void => {
    out.u32(frames.length);
    for (let i = 0; i < frames.length; i++) write(i);
  };
  out.field(encodeCp932(`${SIGNATURE_STEM} 0002`), SIGNATURE_BYTES);
  out.field(vmd.modelName, NAME_BYTES.model);

  const block = new Uint8Array(64);
  section(bones, (i) => {
    out.field(bones.names[bones.tracks[i]], NAME_BYTES.bone);
    out.u32(bones.frames[i]);
    out.floats(bones.values, i * 7, 7);
    fillCurveBlock(block, bones, i);
    out.bytes(block);
  });
  section(morphs, (i) => {
    out.field(morphs.names[morphs.tracks[i]], NAME_BYTES.morph);
    out.u32(morphs.frames[i]);
    out.f32(morphs.values[i]);
  });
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

/** Four rows of the interleaved curves, each starting one byte later than the row before. The filler stays 0. */
function fillCurveBlock(block: Uint8Array, { curves, flags }: KeyColumns, key: number): void {
  for (let place = 0; place < 16; place++) {
    const value = curves[key * 16 + (place & 3) * 4 + (place >> 2)];
    for (let row = 0; row < 4 && row <= place; row++) block[row * 16 + place - row] = value;
  }
  block[2] = flags[key * 2];
  block[3] = flags[key * 2 + 1];
}
