import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'events.row': 'Dance',
    'events.rowOf': 'Dance · {{name}}',
    'events.name': 'Events of the dance',
    'events.finding': 'Watching the dance…',
    'events.none': 'No event',
    'events.at': '{{names}}, frame {{frame}}',
    'events.sided': '{{name}} ({{side}})',
    'events.side.left': 'left',
    'events.side.right': 'right',
    'events.side.both': 'both',
    'events.kind.hit': 'Hit',
    'events.kind.hold': 'Hold',
    'events.kind.turn': 'Turn',
    'events.kind.jump': 'Jump',
    'events.kind.kick': 'Kick',
    'events.kind.footwork': 'Footwork',
    'events.kind.gesture': 'Hand by the face',
    'events.kind.spread': 'Spread',
    'events.kind.floor': 'Floor work',
  }),
);
