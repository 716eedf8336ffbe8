import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'limbs.notALimb': '"{{name}}" cannot be pinned. Choose a wrist or an ankle of the model: {{names}}.',
  'limbs.noLimbs': 'The model has no arms or legs with the usual bone names.',
  'limbs.noBone': '{{model}} has no bone "{{name}}".',
  'limbs.noActor': 'The scene has no model or prop "{{name}}".',
  'limbs.followsItself': '"{{name}}" cannot be pinned to "{{target}}", which moves with it.',
  'limbs.nothingToTouch': 'Only a hand can be brought to its target, and only to a wrist or a prop.',
  'limbs.tooLong': 'This works on at most {{limit}} frames at once. Choose a shorter range.',
  'limbs.outOfReach': '"{{name}}" cannot reach on frames {{frames}}, and misses by up to {{distance}} units.',
  'limbs.leftInside': 'The left arm is inside the body on frames {{first}}–{{last}}.',
  'limbs.rightInside': 'The right arm is inside the body on frames {{first}}–{{last}}.',
  'limbs.leftSlides': 'The left foot slides {{distance}} units on frames {{first}}–{{last}}.',
  'limbs.rightSlides': 'The right foot slides {{distance}} units on frames {{first}}–{{last}}.',
  'limbs.touch': 'Bring the palm to it',
});
