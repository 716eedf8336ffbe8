import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'gltf.cutOff': 'The file is cut off: it states {{stated}} bytes, and has {{count}}.',
  'gltf.version': 'This is glTF version {{version}}, and only version 2 opens.',
  'gltf.notJson': 'The glTF is damaged: its JSON cannot be read ({{cause}}).',
  'gltf.invalid': 'The glTF is damaged: {{place}} is missing or not valid.',
  'gltf.tree': 'The glTF is damaged: node {{node}} has two parents, or is its own ancestor.',
  'gltf.shortBuffer': 'The glTF is damaged or cut off: {{place}} reaches past the end of its data.',
  'gltf.extension': 'It needs the glTF extension {{name}}, which Butai lacks. Export it again without that.',
  'gltf.missingBuffer': 'Its data file "{{name}}" was not found. Keep the two together, or export a GLB.',
  'gltf.foreignBuffer': 'Its data is at "{{name}}", and only a .bin file in or below its own folder is read.',
  'gltf.tooManyNodes': 'It places {{count}} nodes or meshes, and the limit is {{limit}}.',
  'gltf.tooMuchData': 'Its data would take {{size}} MiB once unpacked, and the limit is {{limit}} MiB.',
  'gltf.tooManyFaces': 'It draws more than {{limit}} triangles.',
  'gltf.nothing': 'It holds no animation, camera or mesh.',
  'gltf.noMesh': 'It holds no mesh of triangles.',
  'gltf.badFaces': 'Faces that name vertices which their mesh lacks were left out: {{count}}.',
  'gltf.notTriangles': 'Parts that are points or lines were left out: {{count}}.',
  'gltf.stillStage': 'It stands still: the animation of a stage or a prop is not played.',
});
