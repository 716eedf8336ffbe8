import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'light.dial': 'The direction of the light',
    'light.help': 'Drag the sun. Outside the solid ring it shines from behind.',
  }),
);
