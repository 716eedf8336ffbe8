import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'singers.noLips': 'No dancer has lips that move. Make lips first, or drag in the row to say who sings.',
  'singers.sameLips':
    'The dancers have the same lips, so everyone sings every line. Choose who sings each line in the row, or let them take turns.',
});
