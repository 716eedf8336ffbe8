import { defineMessages } from '../../../../formats/base/message.ts';

export const say = defineMessages({
  'glb.nothing': 'There is no model or camera to export.',
  'glb.tooLong': 'A GLB holds up to {{limit}} frames, and this would be {{count}}. Export a shorter range.',
  'glb.tooLarge': 'The GLB would be over {{limit}} MiB. Export a shorter range, or one model.',
  'glb.noModel': '{{name}} is left out, since a GLB needs the model itself.',
  'glb.toon': 'glTF has no toon shading or edges: only the base colours and textures of {{name}} are kept.',
  'glb.sphere': 'glTF has no sphere maps: those of {{name}} are left out.',
  'glb.sdef': 'glTF has no SDEF: with plain skinning, the joints of {{name}} may look thinner when bent.',
  'glb.morphs': 'glTF cannot play material or UV morphs, which {{name}} uses. Materials stay as on the first frame.',
  'glb.opacity': 'glTF cannot fade an accessory: {{name}} is either shown or hidden.',
  'glb.fov':
    'The view angle is animated with KHR_animation_pointer. A program without that extension keeps {{fov}} degrees throughout.',
  'glb.orthographic':
    'glTF cannot switch perspective on and off, or zoom without perspective: the camera keeps the projection that it uses most.',
  'glb.texture': 'The texture {{name}} is left out, since it is damaged, or a GIF or WebP.',
});
