import { InputError, type Message } from '../base/message.ts';
import { ByteReader } from '../binary/byte-reader.ts';
import { checkFileSize, hasSignature, nonFiniteWarnings } from '../binary/checks.ts';
import { type FilePart, partName } from '../binary/parts.ts';
import { say } from './messages.ts';
import { checkNameCount, nameKey } from './name-table.ts';
import {
  type Arrange,
  readBoneKeys,
  readCameraKeys,
  readLightKeys,
  readMorphKeys,
  readShadowKeys,
} from './read-keys.ts';
import { RECORD_BYTES, SIGNATURE_BYTES, SIGNATURE_STEM } from './records.ts';
import { NAME_BYTES, type PropertyKey, type Vmd } from './vmd.ts';

const OLD_MODEL_NAME_BYTES = 10;

/** Reads a VMD, keeping file order, repeated keys and every frame number. Only an invalid header is refused. */
export function readVmd(bytes: Uint8Array): { vmd: Vmd; warnings: Message[] } {
  return readArrangedVmd(bytes);
}

/** Like `readVmd`, with the bone keys in the order that `arrange` gives. */
export function readArrangedVmd(bytes: Uint8Array, arrange?: Arrange): { vmd: Vmd; warnings: Message[] } {
  checkFileSize(bytes.length);
  if (!hasSignature(bytes, SIGNATURE_STEM)) throw new InputError(say('vmd.notVmd'));
  const old = hasSignature(bytes, ' file', SIGNATURE_STEM.length);
  const reader = new ByteReader(bytes);
  reader.skip(SIGNATURE_BYTES);
  const modelName = reader.field(old ? OLD_MODEL_NAME_BYTES : NAME_BYTES.model);
  reader.offset = reader.skip(4); // Every section but the first may be absent.

  const warnings: Message[] = [];
  let ended = false;
  /** How many records of the next section to read. */
  const section = (part: FilePart, recordBytes: number, overrunIsJunk = false): number => {
    if (ended || reader.left < 4) return 0;
    const count = reader.u32();
    const kept = Math.floor(reader.left / recordBytes);
    if (count <= kept) return count;
    ended = true;
    warnings.push(
      overrunIsJunk
        ? say('vmd.junkTail', { size: reader.left + 4 })
        : say('vmd.cutOff', { part: partName(part), count, kept }),
    );
    return overrunIsJunk ? 0 : kept;
  };

  const bones = readBoneKeys(reader, section('bone keys', RECORD_BYTES.bone), arrange);
  const morphs = readMorphKeys(reader, section('morph keys', RECORD_BYTES.morph));
  const forModel = bones.frames.length + morphs.frames.length > 0;
  const cameraBytes = old ? RECORD_BYTES.oldCamera : RECORD_BYTES.camera;
  const camera = readCameraKeys(reader, section('camera keys', cameraBytes), old);
  const light = readLightKeys(reader, section('light keys', RECORD_BYTES.light, forModel));
  ended ||= old;
  const shadow = readShadowKeys(reader, section('self-shadow keys', RECORD_BYTES.shadow, forModel));
  const properties = ended || reader.left < 4 ? [] : readProperties(reader, warnings);
  return {
    vmd: { modelName, bones, morphs, camera, light, shadow, properties },
    warnings: [...warnings, ...nonFiniteWarnings(reader.nonFinite)],
  };
}

type Switch = PropertyKey['ik'][number];

function readProperties(reader: ByteReader, warnings: Message[]): PropertyKey[] {
  const switchBytes = NAME_BYTES.ik + 1;
  const count = reader.u32();
  const keys: PropertyKey[] = [];
  // Records repeat the same few switches, so each is made once.
  const known = new Map<string, { name: Uint8Array; states: Switch[] }>();
  const readSwitch = (): Switch => {
    const at = reader.skip(NAME_BYTES.ik);
    const key = nameKey(reader.bytes, at, NAME_BYTES.ik);
    const chain = known.get(key) ?? { name: reader.bytes.slice(at, at + key.length), states: [] };
    checkNameCount(known.set(key, chain).size);
    const enabled = reader.u8();
    chain.states[enabled] ??= { name: chain.name, enabled };
    return chain.states[enabled];
  };
  while (keys.length < count && reader.left >= 9) {
    const frame = reader.u32();
    const visible = reader.u8();
    const switches = reader.u32();
    if (switches * switchBytes > reader.left) break;
    const ik = Array.from({ length: switches }, readSwitch);
    keys.push({ frame, visible, ik });
  }
  if (keys.length < count)
    warnings.push(say('vmd.cutOff', { part: partName('visibility keys'), count, kept: keys.length }));
  return keys;
}
