import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'retarget.tooLong': 'The animations last {{count}} frames at 30 fps, and the limit is {{limit}}.',
  'retarget.tooMany': 'The file has {{count}} animations, and the limit is {{limit}}.',
  'retarget.tooMuch':
    'The animation is too large to convert: it has {{joints}} joints or morphs over {{frames}} frames.',
  'retarget.unknown':
    'The skeleton was not recognised: no joint was found for {{roles}}. Open the file in the editor, and map the joints there.',
  'retarget.flat': "The skeleton's size cannot be measured, since the joints mapped to the legs are all in one place.",
  'retarget.cameras': 'The file has {{count}} moving cameras, and only "{{name}}" was imported.',
});
