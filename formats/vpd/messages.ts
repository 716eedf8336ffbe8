import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'vpd.notVpd': 'This is not a VPD pose: it does not start with "Vocaloid Pose Data file".',
  'vpd.badNumber': 'Line {{line}} has "{{found}}" where a number should be.',
  'vpd.wrongCount': 'The block of "{{name}}" on line {{line}} has {{found}} numbers instead of {{expected}}.',
  'vpd.cutOff': 'The file ends inside the block of "{{name}}", which was left out.',
  'vpd.strayLines_one': '{{count}} line belongs to no bone or morph, and was ignored: line {{line}}.',
  'vpd.strayLines_other': '{{count}} lines belong to no bone or morph, and were ignored. The first is line {{line}}.',
});
