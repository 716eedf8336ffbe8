import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'blocks.gone': 'That block is no longer there.',
  'blocks.tooMany': 'A row holds at most {{limit}} blocks.',
  'blocks.noRoom': 'There is no room for a block there.',
  'blocks.tooShort': 'The block is too short for that.',
  'blocks.notOnModel': 'This model has none of the morphs of that expression.',
  'lips.noSyllables': 'There are no syllables to sing.',
  'lips.beforeStart_one': '{{count}} syllable before frame 0 was left out.',
  'lips.beforeStart_other': '{{count}} syllables before frame 0 were left out.',
  'lips.noMouth': 'The model has no mouth morphs (あ, い, う, え, お).',
  'lips.noKeys': 'The mouth has no keys in those frames.',
});
