import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'pilot.button': 'Pilot',
    'pilot.record': 'Record',
    'pilot.stop': 'Stop',
    'pilot.speed': 'Speed',
    'pilot.smoothing': 'Smoothing (s)',
    'pilot.hint':
      'WASD flies · Q/E down, up · drag looks · Shift faster · wheel speed · Alt+wheel lens · R records · Esc leaves',
    'pilot.recording': 'Recording from frame {{frame}}. Space stops, and Esc discards it.',
    'pilot.locked': 'This shot is locked, so it is not recorded.',
  }),
);
