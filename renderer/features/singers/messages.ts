import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'singers.row': 'Who sings',
    'singers.empty': 'Drag to say who sings, or right-click to fill the row from the lips.',
    'singers.everyone': 'Everyone',
    'singers.numbered': '{{number}} {{name}}',
    'singers.sings': '{{name}} sings here',
    'singers.singsTip': '{{name}} sings at the playhead. Shift-click to add or remove a singer.',
    'singers.span': '{{names}}, frames {{first}} to {{last}}',
    'singers.nobody': 'Nobody is named here',
    'singers.rowTip':
      'Drag a span or its ends. Double-click to pass it to the next dancer, and Shift-drag to draw a new one.',
  }),
);
