import { messagesFrom } from '../message.ts';

export const say = messagesFrom({
  'x.notX': 'This is not a DirectX accessory: it does not start with "xof".',
  'x.binary': 'This is a binary .x file, and only text ones open. Save it as text, or convert it in PMX Editor.',
  'x.compressed':
    'This is a compressed .x file, and only plain text ones open. Save it as text, or convert it in PMX Editor.',
  'x.cutOff': 'The file is cut off: it ends inside a block.',
  'x.badNumber': 'Line {{line}} has "{{found}}" where a number should be.',
  'x.badCount': 'Line {{line}} gives a count of {{found}}, which the file cannot hold.',
  'x.tooDeep': 'Blocks are nested more than {{limit}} deep on line {{line}}.',
  'x.noMesh': 'The file holds no mesh.',
  'x.badFaces': 'Faces that name vertices which their mesh lacks were left out: {{count}}.',
  'x.screen': 'The texture screen.bmp, in which MMD shows the previous frame, is left blank.',
  'x.vacNoFile': 'This is not a .vac file: its second line should name an accessory file.',
  'x.vacBadLine': 'Line {{line}} has "{{found}}" where {{expected}} number(s) should be.',
});
