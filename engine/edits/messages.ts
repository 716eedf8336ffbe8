import { messagesFrom } from '../../formats/message.ts';

export const say = messagesFrom({
  'edit.pastLimit': 'That would put keys past frame {{limit}}.',
  'edit.nowhereToPaste': 'The model that these keys were copied from is gone. Choose a model, and paste again.',
  'edit.badParams': 'That value cannot be used ({{cause}}).',
});
