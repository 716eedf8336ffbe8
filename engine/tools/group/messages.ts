import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'group.noDance': '{{name}} has no dance to give. Open a motion for her first.',
  'group.nobodyElse': 'There is no other dancer. Open another model first.',
  'group.notFollowing': "{{name}} does not follow another dancer's dance.",
  'group.replaced': 'The motion that {{name}} had is in the clip library.',
  'group.noDancers': 'There is no dancer to place. Open a model first.',
  'group.noFormation': 'There is no formation on frame {{frame}}.',
  'group.formationInTheWay': 'There is already a formation on frame {{frame}}.',
  'group.tooClose': '{{first}} and {{second}} run into each other on frame {{frame}}. Give them more room.',
  'group.hurried': '{{name}} has only {{frames}} frames to get there, and will hurry.',
  'group.delay': 'Delay each',
  'group.mirror': 'Mirror',
  'group.mirror.none': 'Nobody',
  'group.mirror.alternate': 'Every other dancer',
  'group.mirror.all': 'All who follow',
  'group.ownFace': 'Leave out the lips and face',
});
