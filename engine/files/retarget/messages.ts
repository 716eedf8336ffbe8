import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'retarget.tooLong': 'Its animations last {{count}} frames at 30 a second, and the limit is {{limit}}.',
  'retarget.tooMany': 'It holds {{count}} animations, and the limit is {{limit}}.',
  'retarget.tooMuch': 'It is too much to convert: {{joints}} joints or morphs over {{frames}} frames.',
  'retarget.unknown':
    'Its skeleton was not recognised: no joint was found for {{roles}}. Open it in the editor, and say which is which.',
  'retarget.flat': 'Its skeleton has no size: the joints given for the legs lie in one place.',
  'retarget.cameras': 'Of its {{count}} moving cameras, only "{{name}}" was taken.',
});
