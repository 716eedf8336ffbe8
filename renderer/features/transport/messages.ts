import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'transport.frame': 'Current frame',
    'transport.loop': 'Loop',
    'transport.loopStart': 'Loop start',
    'transport.loopEnd': 'Loop end',
    'transport.speed': 'Playback speed',
    'transport.autoKey': 'Auto-key',
    'transport.ruler': 'Playhead',
    'transport.rulerTip': 'Drag to scrub. Shift-drag to set the loop range. Turn the wheel to zoom.',
    'transport.marker': 'Marker {{number}}',
    'transport.markerName': 'Name',
    'transport.renameTitle': 'Marker at frame {{frame}}',
    'transport.overview': 'Overview of all keys. Drag to scroll.',
  }),
);
