import { ByteWriter } from '../binary/byte-writer.ts';
import type { ByteParts } from '../binary/file-bytes.ts';
import { encodeCp932 } from '../text/cp932.ts';
import { type BoneTrack, boneParts } from './bone-parts.ts';
import { CAMERA_CURVE_ORDER, RECORD_BYTES, SIGNATURE_BYTES, SIGNATURE_STEM } from './records.ts';
import { type KeyColumns, NAME_BYTES, type Vmd } from './vmd.ts';
import { writeBoneKeys, writeMorphKeys } from './write-keys.ts';

type WithoutBones = Omit<Vmd, 'bones'>;

const HEADER_BYTES = SIGNATURE_BYTES + NAME_BYTES.model;

/** The exact size of all that follows the bones' keys, so that a buffer is never grown or trimmed. */
function sizeOfRest({ morphs, camera, light, shadow, properties }: WithoutBones): number {
  const sections = { morph: morphs, camera, light, shadow };
  let size = 5 * 4;
  for (const [kind, { frames }] of Object.entries(sections))
    size += frames.length * RECORD_BYTES[kind as keyof typeof sections];
  return properties.reduce((sum, { ik }) => sum + 9 + ik.length * (NAME_BYTES.ik + 1), size);
}

const sizeOf = (vmd: WithoutBones, boneKeys: number): number =>
  HEADER_BYTES + 4 + boneKeys * RECORD_BYTES.bone + sizeOfRest(vmd);

function writeHeader(out: ByteWriter, { modelName }: WithoutBones): void {
  out.field(encodeCp932(`${SIGNATURE_STEM} 0002`), SIGNATURE_BYTES);
  out.field(modelName, NAME_BYTES.model);
}

function writeRest(out: ByteWriter, vmd: WithoutBones): void {
  const { morphs, camera, light, shadow } = vmd;
  const section = ({ frames }: KeyColumns, write: (key: number) => void): void => {
    out.u32(frames.length);
    for (let i = 0; i < frames.length; i++) write(i);
  };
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
}

/** Writes the current header, all six counts, and the records in the order given. Long names are cut. */
export function writeVmd(vmd: Vmd): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter(sizeOf(vmd, vmd.bones.frames.length));
  writeHeader(out, vmd);
  writeBoneKeys(out, vmd.bones);
  writeRest(out, vmd);
  return out.finish();
}

/** Like `writeVmd`, with the bones' keys given track by track. They are written in order of frame. */
export function vmdParts(vmd: WithoutBones, bones: readonly BoneTrack[]): ByteParts {
  const count = bones.flatMap(({ chunks }) => chunks).reduce((sum, { frames }) => sum + frames.length, 0);
  return {
    length: sizeOf(vmd, count),
    *parts() {
      const [head, rest] = [new ByteWriter(HEADER_BYTES + 4), new ByteWriter(sizeOfRest(vmd))];
      writeHeader(head, vmd);
      head.u32(count);
      yield head.finish();
      yield* boneParts(bones);
      writeRest(rest, vmd);
      yield rest.finish();
    },
  };
}
