import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'images.empty': 'The image file is empty.',
  'images.unknown': 'This is not a BMP, TGA, DDS, PNG, JPEG, GIF or WebP image.',
  'images.cutOff': 'The {{format}} image is cut off.',
  'images.damaged': 'The {{format}} image is damaged.',
  'images.unsupported': 'This kind of {{format}} image ({{kind}}) is not supported. Save it as PNG.',
  'images.noPixels': 'The image has no pixels.',
  'images.tooLarge': 'The image is {{width}} by {{height}} pixels; the limit is {{limit}} a side.',
});
