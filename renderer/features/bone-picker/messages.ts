import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'picker.figure': 'Body and hands',
    'picker.search': 'Picked bone',
    'picker.searchHint': 'Search all bones',
    'picker.bones': 'Bones',
    'picker.noMatch': 'No bone has that name.',
    'picker.andMore': '{{name}} and {{count}} more',
    'picker.hidden': 'hidden',
    'picker.simulated': 'physics',
    'picker.side.left': 'Left',
    'picker.side.right': 'Right',
    'picker.fingers.left': 'All fingers of the left hand',
    'picker.fingers.right': 'All fingers of the right hand',
  }),
);
