import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';
import type { GltfJson } from './schema.ts';

/** Extensions that are read or safe to ignore: lights, and all of a material but its base colour, are dropped. */
const KNOWN =
  /^(VRMC?(_\w+)?|KHR_(materials_\w+|lights_\w+|xmp\w*|mesh_quantization|texture_transform|animation_pointer)|EXT_(lights_\w+|texture_webp|mesh_gpu_instancing))$/;
/** Extensions that reading motion can ignore. A compressed buffer view is refused later, only if it is needed. */
const ONLY_FOR_MESHES =
  /^[A-Z\d]+_(\w+_)?(draco|mesh|meshopt|textures?|materials?|techniques|primitives?|gaussian)(_|$)/;

export function lacking(name: string): InputError {
  return new InputError(say('gltf.extension', { name: excerpt(name) }));
}

export function checkExtensions({ extensionsRequired }: GltfJson, use: 'motion' | 'meshes'): void {
  const lacked = extensionsRequired.find(
    (name) => !KNOWN.test(name) && !(use === 'motion' && ONLY_FOR_MESHES.test(name)),
  );
  if (lacked !== undefined) throw lacking(lacked);
}
