import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'tool.model': 'Model',
    'tool.apply': 'Apply',
    'tool.cancel': 'Cancel',
    'tool.preview': 'Preview',
    'tool.working': 'Calculating…',
    'tool.unapplied': 'Nothing changes until you apply it.',
  }),
);
