import { InputError, type Message } from '../../../formats/base/message.ts';
import { readCube } from '../../../formats/cube/read-cube.ts';
import { describeUnknown, detectKind } from '../../../formats/detect/detect-kind.ts';
import { readImage } from '../../../formats/images/read-image.ts';
import { ambiguityWarnings, nameDecoder } from '../../../formats/names/guess-code-page.ts';
import { readPmd } from '../../../formats/pmd/read-pmd.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import { wavLayout } from '../../../formats/sound/read-wav.ts';
import { readText } from '../../../formats/text/decode-text.ts';
import { readVmd } from '../../../formats/vmd/read-vmd.ts';
import type { Vmd } from '../../../formats/vmd/vmd.ts';
import { readVpd } from '../../../formats/vpd/read-vpd.ts';
import { readVac } from '../../../formats/x/read-vac.ts';
import { readX } from '../../../formats/x/read-x.ts';

export type Facts = Readonly<Record<string, string | number | readonly string[] | readonly number[]>>;

function modelFacts(model: Model): Facts {
  return {
    name: model.name,
    vertices: model.vertices.count,
    triangles: model.indices.length / 3,
    materials: model.materials.length,
    bones: model.bones.length,
    morphs: model.morphs.length,
    rigidBodies: model.rigidBodies.length,
    joints: model.joints.length,
    textures: model.textures,
    comment: model.comment,
  };
}

function motionFacts({ modelName, bones, morphs, camera, light, shadow, properties }: Vmd): Facts {
  const frames = [bones, morphs, camera, light, shadow].map((keys) => keys.frames);
  frames.push(Uint32Array.from(properties, ({ frame }) => frame));
  return {
    name: nameDecoder(bones.names.concat(morphs.names))(modelName),
    boneKeys: bones.frames.length,
    morphKeys: morphs.frames.length,
    cameraKeys: camera.frames.length,
    lightKeys: light.frames.length,
    shadowKeys: shadow.frames.length,
    propertyKeys: properties.length,
    lastFrame: Math.max(...frames.map((column) => column.reduce((last, frame) => Math.max(last, frame), 0))),
  };
}

/** A file's contents, counted as stored. See `describeScene` for projects and zips, `describeForeign` for captures. */
export function describeFile(bytes: Uint8Array, name: string): { facts: Facts; warnings: readonly Message[] } {
  const kind = detectKind(bytes, name);
  const described = (facts: Facts, warnings: readonly Message[] = []): ReturnType<typeof describeFile> => ({
    facts: { kind, ...facts },
    warnings,
  });
  switch (kind) {
    case 'pmx':
    case 'pmd':
    case 'x': {
      const { model, warnings } = { pmx: readPmx, pmd: readPmd, x: readX }[kind](bytes);
      return described(modelFacts(model), warnings);
    }
    case 'vmd': {
      const { vmd, warnings } = readVmd(bytes);
      return described(motionFacts(vmd), warnings);
    }
    case 'vpd': {
      const { pose, warnings } = readVpd(bytes);
      return described({ name: pose.modelName, bones: pose.bones.length, morphs: pose.morphs.length }, warnings);
    }
    case 'vac': {
      const { shadow: _, ...vac } = readVac(bytes);
      return described(vac, ambiguityWarnings(readText(bytes)));
    }
    case 'image': {
      const { width, height } = readImage(bytes);
      return described({ width, height });
    }
    case 'cube':
      return described({ size: readCube(bytes).size });
    case 'sound':
    case 'video': {
      const wav = wavLayout(bytes);
      const facts = wav && { rate: wav.rate, channels: wav.channels, seconds: wav.length / wav.rate };
      return described({ bytes: bytes.length, ...facts });
    }
    default:
      throw new InputError(describeUnknown(bytes));
  }
}
