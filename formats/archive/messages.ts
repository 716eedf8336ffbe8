import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'archive.notZip': 'This is not a zip archive.',
  'archive.cutOff': 'The archive is cut off: its list of files is missing. Download it again.',
  'archive.damaged': 'The archive is damaged: its list of files cannot be read.',
  'archive.split': 'This is one part of a split archive. Unpack the parts with the program that made them.',
  'archive.tooMany': 'The archive has more than {{limit}} entries, which is the limit.',
  'archive.tooLarge': 'The archive unpacks to more than {{limit}} GiB, which is the limit.',
  'archive.tooDeep': 'The archive has other archives nested more than {{limit}} deep. Unpack the outer ones first.',
  'archive.encrypted': '"{{path}}" is locked with a password. Unpack the archive first.',
  'archive.method': '"{{path}}" is packed with {{method}}, which Butai cannot unpack. Unpack the archive first.',
  'archive.badEntry': '"{{path}}" is damaged in the archive. Download the archive again.',
  'archive.wrongSize': '"{{path}}" does not unpack to the {{size}} bytes that the archive states.',
});
