import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'follow.giveTitle': 'Give the dance of {{name}} to everyone',
    'follow.giveText': 'It is fitted to each body, and your later edits to it reach them all.',
    'follow.from': 'Dance of',
    'follow.who': 'Who follows',
    'follow.give': 'Give',
    'follow.title': 'Follows {{name}}',
    'follow.text': 'Posing her adds corrections of her own.',
    'follow.delay': 'Delay',
    'follow.frames': 'frames',
    'follow.mirror': 'Mirror',
    'follow.face': 'Lips and face',
    'formation.title': 'Formation',
    'formation.text':
      'Go to the frame on which the dancers should arrive. Then choose a shape, or drag a dancer in the top view.',
    'formation.line': 'Line',
    'formation.v': 'V',
    'formation.circle': 'Circle',
    'formation.diagonal': 'Diagonal',
    'formation.swap': 'Change places',
    'formation.home': 'First places',
    'formation.spacing': 'Spacing',
    'formation.turn': 'Turn',
    'formation.arrival': 'Arrive on',
    'formation.travel': 'Walk for',
    'formation.none': 'There is no formation on frame {{frame}} yet.',
    'formation.done': 'Done',
    'formation.row': 'Formations',
    'formation.key': 'Formation on frame {{frame}}',
    'formation.keyTip': 'Drag it to move it. Drag its left end to change how long the dancers walk.',
    'formation.dancer': 'Place of {{name}}',
    'formation.paths': "The dancers' paths",
    'formation.front': 'Audience',
  }),
);
