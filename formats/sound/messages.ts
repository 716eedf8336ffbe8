import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'sound.tooLong': 'It lasts {{minutes}} minutes, and a song may last {{limit}} at most.',
  'sound.damagedWav': 'This WAV file is damaged: its header does not describe any sound.',
  'sound.badRate': 'It has {{rate}} samples a second, and Butai plays from {{least}} to {{most}}.',
  'sound.empty': 'It holds no sound.',
  'sound.undecodable': 'This sound is damaged, or is in a codec that cannot be decoded here. Convert it to WAV or MP3.',
});
