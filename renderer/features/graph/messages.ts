import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'graph.name': 'Graph editor',
    'graph.channels': 'Channels',
    'graph.empty': 'Choose the camera, or pick bones or morphs that have keys, to see their curves.',
    'graph.tooMany': 'The first {{count}} tracks are shown.',
    'graph.solo': 'Show only {{name}}',
    'graph.show': 'Show {{name}}',
    'graph.fit': 'Fit',
    'graph.normalise': 'Normalise',
    'graph.speed': 'Speed',
    'graph.moveSpeed': 'moves up to {{speed}} units/s',
    'graph.turnSpeed': 'turns up to {{speed}}°/s',
  }),
);
