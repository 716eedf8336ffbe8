import { defineMessages } from '../../formats/base/message.ts';
import { translator } from '../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'ui.cancel': 'Cancel',
    'ui.close': 'Close',
    'ui.panelFailed': 'This panel failed. Your work is intact.',
    'ui.frames': 'Frames',
    'ui.from': 'From frame',
    'ui.to': 'To frame',
    'ui.rename': 'Rename',
    'ui.newSeed': 'Another seed',
    'ui.unit.frames': 'frames',
    'ui.unit.seconds': 'seconds',
    'ui.unit.hertz': 'per second',
    'ui.unit.units': 'units (Miku is 20 tall)',
    'ui.retry': 'Try again',
  }),
);
