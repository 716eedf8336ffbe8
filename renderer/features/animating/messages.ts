import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'animating.between': 'In-between',
    'animating.betweenShare': 'In-between share',
    'animating.betweenTip':
      'Poses the picked bones, or all keyed bones, between the previous key (0%) and the next key (100%).',
    'animating.nothingBetween':
      'An in-between needs a bone that moves from a key before the playhead to a key after it.',
    'animating.followText':
      'Each bone down the chain moves later than the one above it, and catches up by the end of the range. Let the range run on past the move, so that the chain can settle.',
    'animating.pickChain': 'Pick the bones of a chain, or its first bone.',
  }),
);
