import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'shortcuts.search': 'Search commands, keys and gestures',
    'shortcuts.keyMap': 'Key map',
    'shortcuts.butai': 'Butai key map',
    'shortcuts.mmd': 'MMD key map',
    'shortcuts.commands': 'Keyboard',
    'shortcuts.gestures': 'Mouse',
    'shortcuts.nothing': 'Nothing matches.',
    'shortcuts.change': 'Change {{keys}} for {{title}}',
    'shortcuts.changeTip': 'Click to change',
    'shortcuts.remove': 'Remove {{keys}} from {{title}}',
    'shortcuts.add': 'Add a shortcut for {{title}}',
    'shortcuts.reset': 'Reset {{title}}',
    'shortcuts.resetAll': 'Reset all',
    'shortcuts.press': 'Press the keys, or Esc',
    'shortcuts.conflict': '{{keys}} is also assigned to “{{title}}”',
  }),
);
