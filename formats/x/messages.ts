import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'x.notX': 'This is not a DirectX accessory: it does not start with "xof".',
  'x.cutOff': 'The file is cut off: it ends inside a block.',
  'x.badNumber': 'At {{place}}, the file has "{{found}}" where a number should be.',
  'x.badCount': 'At {{place}}, the file gives a count of {{found}}, which is more than it could hold.',
  'x.tooDeep': 'Blocks are nested more than {{limit}} deep at {{place}}.',
  'x.noMesh': 'The file holds no mesh.',
  'x.nonFinite_one': "{{count}} invalid number in this accessory's {{part}} was set to 0, at {{place}}.",
  'x.nonFinite_other': "{{count}} invalid numbers in this accessory's {{part}} were set to 0, the first at {{place}}.",
  'x.badFaces_one': '{{count}} face that refers to a missing vertex was left out.',
  'x.badFaces_other': '{{count}} faces that refer to missing vertices were left out.',
  'x.badToken': 'The file is damaged: the data at {{place}} is not valid in a binary .x file.',
  'x.badPacking': 'The file is damaged: its compressed data cannot be unpacked.',
  'x.byte': 'byte {{byte}}',
  'x.screen': 'The texture screen.bmp, in which MMD shows the previous frame, is left blank.',
  'x.vacNoFile': 'This is not a .vac file: its second line should name an accessory file.',
  'x.vacBadLine': 'Line {{line}} has "{{found}}" where {{expected}} number(s) should be.',
  'x.line': 'line {{line}}',
});
