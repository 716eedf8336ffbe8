import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'fbx.cutOff': 'The FBX is cut off: it ends before its data does.',
  'fbx.damaged': 'The FBX is damaged: its data cannot be read. {{cause}}',
  'fbx.badRecord': 'The FBX is damaged: the record at byte {{offset}} cannot be read.',
  'fbx.badCurve': 'The FBX is damaged: the keys of "{{name}}" are incomplete or out of order.',
  'fbx.cycle': 'The FBX is damaged: "{{name}}" is its own ancestor.',
  'fbx.old':
    'This is FBX {{version}}, and only version 7 (2011) and later open. Export it again in a newer version of FBX.',
  'fbx.tooDeep': 'The FBX has blocks that are nested more than {{limit}} deep.',
  'fbx.tooManyNodes': 'The FBX has {{count}} nodes, and the limit is {{limit}}.',
  'fbx.tooManyItems': 'The FBX has more than {{limit}} records and values, which is the limit.',
  'fbx.tooManyKeys': 'The FBX has more than {{limit}} keys or other numbers for one object, which is the limit.',
  'fbx.tooMuchData':
    'Its animation would take more than {{limit}} MiB once unpacked, which is the limit for a file of its size.',
  'fbx.noMotion':
    'The file has no animation of joints or blend shapes, and Butai takes only motion from an FBX. Convert a model to PMX, and a stage or a camera to glTF.',
  'fbx.camera': 'The camera "{{name}}" was left out, since Butai takes no cameras from an FBX. Export it as glTF.',
});
