import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'motion.reduceTitle': 'Reduce keys',
    'motion.reduceText':
      'Fits curves to dense keys. No bone, and no camera, moves by more than the tolerance on any frame.',
    'motion.reduce': 'Reduce',
    'motion.smoothTitle': 'Smooth keys',
    'motion.smoothText': 'Takes the jitter out of captured keys. They stay on their frames, and cuts stay sharp.',
    'motion.smooth': 'Smooth',
    'motion.onSelected': 'It works on the selected keys.',
    'motion.onAll': 'No keys are selected, so it works on all of {{name}}.',
    'motion.theCamera': 'the camera',
    'motion.working': 'Working it out…',
    'motion.fitTitle': 'Fit {{name}} to {{model}}',
    'motion.fitText':
      "Scales the travel to the legs, corrects the arms' rest angle, folds in bones that the model lacks, and keeps planted feet on the floor.",
    'motion.madeFor': 'The motion was made for',
    'motion.miku': "MMD's own Miku, or a model like her",
    'motion.file': 'Another model…',
    'motion.sourceTitle': 'The model that the motion was made for',
    'motion.change': 'Travel × {{scale}}, arms turned by {{degrees}}°.',
    'motion.fit': 'Fit',
    'motion.fittedAlready': 'The motion is already fitted to {{model}}.',
    'motion.theMotion': 'the motion',
  }),
);
