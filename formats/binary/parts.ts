import { defineMessages, type IdsOf, type Message } from '../base/message.ts';

export const say = defineMessages({
  'part.header': 'header',
  'part.list of files': 'list of files',
  'part.vertices': 'vertices',
  'part.normals': 'normals',
  'part.UVs': 'UVs',
  'part.weights': 'weights',
  'part.transforms': 'transforms',
  'part.faces': 'faces',
  'part.textures': 'textures',
  'part.materials': 'materials',
  'part.bones': 'bones',
  'part.IK chains': 'IK chains',
  'part.morphs': 'morphs',
  'part.display groups': 'display groups',
  'part.English names': 'English names',
  'part.toon names': 'toon names',
  'part.rigid bodies': 'rigid bodies',
  'part.joints': 'joints',
  'part.soft bodies': 'soft bodies',
  'part.models': 'models',
  'part.accessories': 'accessories',
  'part.bone keys': 'bone keys',
  'part.morph keys': 'morph keys',
  'part.camera keys': 'camera keys',
  'part.light keys': 'light keys',
  'part.self-shadow keys': 'self-shadow keys',
  'part.visibility keys': 'visibility keys',
});

type WithoutPrefix<Id> = Id extends `part.${infer Name}` ? Name : never;

/** A section of a file, which a message names to say where the damage is. */
export type FilePart = WithoutPrefix<IdsOf<typeof say>>;

export function partName(part: FilePart): Message {
  return say(`part.${part}`);
}
