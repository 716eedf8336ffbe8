import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'posing.noModel': 'This needs a model. Open one with the motion.',
  'posing.noSuchItem': 'The model has no bone or morph numbered {{index}}.',
});
