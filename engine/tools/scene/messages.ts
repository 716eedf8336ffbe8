import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'prop.mixed': '{{name}} plays a mix of clips. Flatten its layers, and then put it in a hand or take it out.',
  'prop.noHand': '{{name}} has no bone for that wrist.',
  'prop.circular': '{{name}} follows this prop, and so cannot hold it.',
  'prop.heldFrom': '{{name}} is in the hand from frame {{frame}} on.',
  'scene.danceStays':
    'Others follow this dance, so it stays in the scene without a model. Remove it again to stop them.',
});
