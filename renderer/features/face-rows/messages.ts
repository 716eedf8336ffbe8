import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'blocks.row.syllables': 'Lips',
    'blocks.row.expressions': 'Expressions',
    'blocks.row.of': '{{row}} · {{name}}',
    'blocks.row.syllables.empty': 'Make lips from a score, lyrics or a voice. Double-click to add one syllable.',
    'blocks.row.expressions.empty': 'Click an expression in the panel to place it at the playhead.',
    'blocks.row.block': '{{text}}, frames {{first}} to {{last}}',
    'blocks.row.none': 'Nothing is selected',
  }),
);
