import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'gltf.cutOff': 'The file is cut off: it states {{stated}} bytes, and has {{count}}.',
  'gltf.version': 'This is glTF version {{version}}, and only version 2 opens.',
  'gltf.notJson': 'The glTF is damaged or cut off: its JSON cannot be read.',
  'gltf.notUtf8': 'The glTF is not in UTF-8, as the format demands. Save it again as UTF-8.',
  'gltf.badField': 'The glTF is damaged: its field {{field}} cannot be read. {{cause}}',
  'gltf.invalid': 'The glTF is damaged: {{place}} is missing or not valid.',
  'gltf.tree': 'The glTF is damaged: node {{node}} has two parents, or is its own ancestor.',
  'gltf.shortBuffer': 'The glTF is damaged or cut off: {{place}} reaches past the end of its data.',
  'gltf.extension':
    'The file needs the glTF extension {{name}}, which Butai does not support. Export it again without that extension.',
  'gltf.missingBuffer':
    'Its data file "{{name}}" was not found. Keep it in the same folder as the .gltf, or export a GLB instead.',
  'gltf.foreignBuffer':
    'The file keeps its data at "{{name}}", but Butai reads only .bin files in or below the file\'s own folder.',
  'gltf.tooManyNodes': 'The file has {{count}} nodes or placed meshes, and the limit is {{limit}}.',
  'gltf.tooMuchData': 'Its data would take {{size}} MiB once unpacked, and the limit is {{limit}} MiB.',
  'gltf.tooManyFaces': 'The file has more than {{limit}} triangles, which is the limit.',
  'gltf.nothing': 'The file has no animation, camera or mesh.',
  'gltf.noMesh': 'The file has no mesh made of triangles.',
  'gltf.badFaces_one': '{{count}} face that refers to a missing vertex was left out.',
  'gltf.badFaces_other': '{{count}} faces that refer to missing vertices were left out.',
  'gltf.notTriangles_one': '{{count}} part made of points or lines was left out.',
  'gltf.notTriangles_other': '{{count}} parts made of points or lines were left out.',
  'gltf.stillStage': 'The file has an animation, but Butai does not play those of stages or props.',
});
