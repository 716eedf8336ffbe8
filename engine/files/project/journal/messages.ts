import { defineMessages } from '../../../../formats/base/message.ts';

export const say = defineMessages({
  'journal.unreadable': 'The recovery file is damaged at its start, so none of this work can be restored.',
  'journal.lost': 'The recovery file is damaged. Changes restored: {{restored}}. Later changes lost: {{lost}}.',
  'journal.lostKeys':
    'The recovery file is damaged. Changes restored: {{restored}}. Later changes lost: {{lost}}, including keys of {{names}}.',
});
