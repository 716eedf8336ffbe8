import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'sound.reading': 'Analysing {{name}}',
    'sound.noBeat': '{{name}}: no beat found. You can tap or type the tempo in the song’s panel.',
  }),
);
