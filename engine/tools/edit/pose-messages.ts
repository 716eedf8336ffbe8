import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'posing.delayShortened': 'The range is too short for the whole delay, so some bones are delayed less.',
  'posing.noChain': 'No bone below the first of the chain has keys, so nothing is delayed.',
  'posing.rangeTooLong': 'The range is longer than {{limit}} frames. Choose a shorter one.',
  'posing.noModel': 'This needs a model. Open one with the motion.',
  'posing.noSuchItem': 'The model has no bone or morph numbered {{index}}.',
});
