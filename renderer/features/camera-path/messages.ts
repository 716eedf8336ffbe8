import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'viewport.targetHandle': 'Target, frame {{frame}}',
    'viewport.eyeHandle': 'Eye, frame {{frame}}',
    'viewport.cameraPath': 'The camera’s path',
    'viewport.cameraPathButton': 'Path',
    'viewport.pathFit': 'Bring into view',
    'viewport.pathAll': 'All shots',
    'viewport.pathInset': 'Inset',
    'viewport.pathSmooth': 'Smooth',
    'viewport.pathEven': 'Even speed',
    'viewport.inset': 'The shot. Click to look through it.',
    'viewport.handleHelp': 'Shift moves eye and target together · Ctrl keeps the height',
  }),
);
