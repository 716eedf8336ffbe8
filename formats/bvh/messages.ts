import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'bvh.expected': 'Line {{line}} has "{{found}}" where {{expected}} should be.',
  'bvh.cutOff': 'The file is cut off: it ends where {{expected}} should be.',
  'bvh.badNumber': 'Line {{line}} has "{{found}}" where a number should be.',
  'bvh.badChannel': 'Line {{line}} has "{{found}}" where a channel such as Xrotation should be.',
  'bvh.tooDeep': 'Joints are nested more than {{limit}} deep on line {{line}}.',
  'bvh.tooManyJoints': 'The file has more than {{limit}} joints.',
  'bvh.frameTime': 'Line {{line}} gives a frame time of {{found}} seconds, and it must be above 0.',
  'bvh.noFrames': 'The file has no frames of motion.',
  'bvh.badRow': 'Line {{line}} has {{count}} numbers, and the joints have {{expected}} channels.',
  'bvh.frameCount': 'The file states {{stated}} frames but holds {{count}} complete ones, which were loaded.',
});
