import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'physics.title': 'Physics',
    'physics.simulate': 'Simulate hair and skirt',
    'physics.gravity': 'Gravity and wind…',
    'physics.floor': 'Hair and skirts stop at the floor',
    'physics.bodies': 'Rigid bodies',
    'physics.overlay': 'Rigid bodies and joints',
    'physics.standIn': 'Simulating physics…',
    'physics.bar': 'Simulated frames',
    'physics.span': 'Key off or on…',
    'physics.spanText':
      'While physics is off, the bones follow their keys and can be posed. On the last frame, physics returns to its earlier state.',
    'physics.state': 'Switch',
    'physics.off': 'Off',
    'physics.on': 'On',
    'physics.which': 'Bones',
    'physics.picked': 'Picked bones and those below them',
    'physics.all': 'All simulated bones',
    'physics.bones_one': '{{count}} bone',
    'physics.bones_other': '{{count}} bones',
    'physics.setKeys': 'Set keys',
  }),
);
