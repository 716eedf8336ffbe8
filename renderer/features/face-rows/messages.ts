import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'faceRows.syllables': 'Lips',
    'faceRows.expressions': 'Expressions',
    'faceRows.of': '{{row}} · {{name}}',
    'faceRows.syllables.empty': 'Make lips from a score, lyrics or a voice. Double-click to add one syllable.',
    'faceRows.expressions.empty': 'Click an expression in the panel to place it at the playhead.',
    'faceRows.block': '{{text}}, frames {{first}} to {{last}}',
    'faceRows.none': 'Nothing is selected',
  }),
);
