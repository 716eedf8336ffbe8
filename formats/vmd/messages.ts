import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'vmd.notVmd': 'This is not a VMD motion: it does not start with "Vocaloid Motion Data".',
  'vmd.cutOff': 'The file ends early: {{kept}} of its {{count}} {{part}} are complete, and were loaded.',
  'vmd.tooManyNames': 'The file names more than {{limit}} bones, morphs or IK chains, which is the limit.',
  'vmd.junkTail': 'The last {{size}} bytes of the file are not keys, and were ignored.',
});
