import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'song.tempoOutOfRange': 'That would make a beat shorter than a frame, or longer than a minute.',
  'song.offset.sure': 'The song starts on frame {{frame}}: {{cue}} match it clearly.',
  'song.offset.likely': 'The song probably starts on frame {{frame}}: {{cue}} match it best there.',
  'song.offset.guess':
    'The song may start on frame {{frame}}. The dance has its tempo, but this guess can be beats or bars out, so check it by ear.',
  'song.offset.lips': 'the lips',
  'song.offset.accents': "the dance's accents",
  'song.offset.unknown': 'Butai cannot tell where the song starts: neither the lips nor the dance match it.',
});
