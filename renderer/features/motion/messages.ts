import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'motion.reduceTitle': 'Reduce keys',
    'motion.reduceText':
      'Replaces dense keys with fewer keys and curves. On every frame, each bone and the camera stay within the tolerance.',
    'motion.reduce': 'Reduce',
    'motion.smoothTitle': 'Smooth keys',
    'motion.smoothText':
      'Removes jitter, such as that of motion capture. Keys stay on their frames, and camera cuts stay sharp.',
    'motion.smooth': 'Smooth',
    'motion.onSelected': 'This applies to the selected keys.',
    'motion.onAll': 'No keys are selected, so this applies to all keys of {{name}}.',
    'motion.theCamera': 'the camera',
    'motion.fitTitle': 'Fit {{name}} to {{model}}',
    'motion.fitText':
      "Scales the steps to the model's legs, corrects the angle of the arms, merges in the keys of bones that the model lacks, and keeps planted feet on the floor.",
    'motion.madeFor': 'The motion was made for',
    'motion.miku': "MMD's own Miku, or a model like her",
    'motion.file': 'Another model…',
    'motion.sourceTitle': 'The model that the motion was made for',
    'motion.contacts': 'Keep what the hands touch, and keep the arms out of the body',
    'motion.fit': 'Fit',
    'motion.fittedAlready': 'The motion is already fitted to {{model}}.',
    'motion.theMotion': 'the motion',
  }),
);
