import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'palette.name': 'Search commands',
    'palette.nothing': 'No command or setting matches.',
  }),
);
