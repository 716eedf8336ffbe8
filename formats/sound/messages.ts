import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'sound.tooLong': 'The song is {{minutes}} minutes long, and the limit is {{limit}} minutes.',
  'sound.damagedWav': 'This WAV file is damaged: its header does not describe any sound.',
  'sound.badRate': 'The sample rate is {{rate}} Hz, and Butai plays only {{least}} to {{most}} Hz.',
  'sound.empty': 'The file holds no sound.',
  'sound.undecodable': 'This sound is damaged, or is in a codec that cannot be decoded here. Convert it to WAV or MP3.',
});
