import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'export.flattening': 'Flattening…',
    'export.flattened': 'The layers are flattened into plain keys in the exported file. The project keeps its layers.',
    'export.what': 'Keys',
    'export.all': 'Motion and morphs',
    'export.motion': 'Motion only',
    'export.morphs': 'Morphs only',
    'export.camera': 'Camera, light and shadow',
    'export.keys_one': '{{count}} key',
    'export.keys_other': '{{count}} keys',
    'export.model': 'Model',
    'export.extent': 'Frames',
    'export.everything': 'Everything',
    'export.range': 'A range, moved to start at frame 0',
    'export.selection': 'The selected keys, moved to start at frame 0',
    'export.face': 'Face: morphs and eyes',
    'export.bake': 'Bake physics into keys',
    'export.bakeNote':
      'Each simulated bone also gets a key on every frame, with physics off, so MMD shows what you see here.',
    'export.warnings': 'Warnings',
    'export.more': 'and {{count}} more',
    'export.unkeyed': 'Changes that are not keyed are left out.',
    'export.action': 'Export…',
    'export.glbNote':
      'Meshes, textures, morphs and one animation with IK baked in, in metres, for Blender or a game engine.',
    'export.glbNothing': 'There is no model or camera to export.',
    'export.glbTake': 'Include',
    'export.glbCamera': 'Camera',
    'export.physics': 'Baked physics of hair and skirts',
    'export.glbFov': 'glTF cannot animate the view angle: the camera keeps the one that it uses most.',
    'export.png': 'PNG picture',
    'export.stillNote': 'Saves frame {{frame}} as the camera sees it, without the grid.',
    'export.size': 'Size',
    'export.width': 'Width',
    'export.height': 'Height',
    'export.transparent': 'Transparent background',
    'export.save': 'Save…',
    'export.rendering': 'Rendering the picture',
  }),
);
