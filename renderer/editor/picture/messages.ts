import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'picture.tooLarge': 'A video or a supersampled picture may be {{limit}} pixels a side at most.',
  'picture.oddSize': 'A video needs an even width and height.',
  'picture.noEncoder': 'This computer has no {{codec}} encoder for {{size}}. Choose another format or a smaller size.',
  'picture.noSoundEncoder': 'This computer has no AAC or Opus encoder. Leave the song out.',
  'picture.soundCodec': 'The song is in it as {{codec}}.',
  'picture.noAac': 'The song is in it as Opus, since this computer has no AAC encoder.',
  'picture.encoderFailed': 'The video could not be encoded: {{cause}}',
  'picture.noPictures': 'The range is too short to hold a picture at this rate.',
  'picture.progress': '{{done}} of {{count}} pictures, {{left}} left',
});
