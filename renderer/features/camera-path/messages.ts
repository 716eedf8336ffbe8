import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'viewport.targetHandle': 'Target, frame {{frame}}',
    'viewport.eyeHandle': 'Camera, frame {{frame}}',
    'viewport.cameraPath': 'The camera’s path',
    'viewport.cameraPathButton': 'Path',
    'viewport.pathFit': 'Bring into view',
    'viewport.pathAll': 'All shots',
    'viewport.pathInset': 'Inset',
    'viewport.pathSmooth': 'Smooth',
    'viewport.pathEven': 'Even speed',
    'viewport.inset': 'What the camera sees. Click to switch to the shot view.',
    'viewport.handleHelp': 'Shift moves the camera and its target together · Ctrl keeps the height',
  }),
);
