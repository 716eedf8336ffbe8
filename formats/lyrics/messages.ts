import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'lyrics.tooLarge': 'The file is larger than {{limit}} MB, which is too large for lyrics.',
  'lyrics.tooLong': 'The lyrics are longer than {{limit}} characters.',
  'lyrics.longLine': 'Line {{line}} is longer than {{limit}} characters.',
  'lyrics.notText': 'This is not text. Lyrics can be plain text, LRC, SRT or WebVTT.',
  'lyrics.ass': 'These are ASS subtitles. Save them as SRT or LRC first.',
  'lyrics.badTime': 'Line {{line}} has "{{found}}" where a time such as {{example}} should be.',
  'lyrics.lateTime': 'Line {{line}} has a time that is more than {{limit}} hours into the song.',
  'lyrics.backwards': 'The subtitle on line {{line}} ends before it starts.',
});
