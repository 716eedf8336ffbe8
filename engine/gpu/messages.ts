import { defineMessages } from '../../formats/base/message.ts';

export const say = defineMessages({
  'gpu.noWebGpu': 'This browser has no WebGPU.',
  'gpu.noAdapter': 'No graphics adapter supports WebGPU.',
  'gpu.noDevice': 'The graphics adapter could not be started: {{cause}}',
  'gpu.meshTooLarge': 'The model is too large for this graphics adapter, and is not drawn.',
  'gpu.tooManyMaterials': 'The model has {{count}} materials and is not drawn; the limit is {{limit}}.',
  'gpu.stillSize':
    'An image cannot be {{width}} by {{height}} pixels. Each side must be a whole number from 1 to {{limit}}.',
  'gpu.stillFailed': 'The graphics adapter could not draw the image: {{cause}}',
});
