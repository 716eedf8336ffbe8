import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'viewport.bones': 'Bone markers',
    'viewport.handles': 'Handles of the whole model or prop',
    'viewport.whole': 'Whole',
    'viewport.leftHandOf': '{{name}}’s left hand',
    'viewport.rightHandOf': '{{name}}’s right hand',
    'viewport.outOfHand': 'Out of the hand',
    'viewport.handHelp': 'Drag it into a hand or out of one · Ctrl only moves it',
    'viewport.handlesOutside': 'The handles are outside the picture. B brings them into view.',
    'viewport.axes': 'Axes of the handles',
    'viewport.local': 'Local',
    'viewport.parent': 'Parent',
    'viewport.world': 'World',
    'viewport.stacked': '{{name}} · click again for {{count}} more',
    'viewport.noMove': '{{name}} cannot be moved. Press X to rotate it.',
    'viewport.noTurn': '{{name}} cannot be rotated.',
    'viewport.ghostBefore': 'Key before: {{frame}}',
    'viewport.ghostAfter': 'Key after: {{frame}}',
    'viewport.span': 'Span',
    'viewport.copiedPose_one': 'Copied the pose of {{count}} bone.',
    'viewport.copiedPose_other': 'Copied the pose of {{count}} bones.',
    'viewport.loadPose': 'Load a pose',
    'viewport.savePose': 'Save the pose of the picked bones',
    'viewport.vpd': 'MMD pose',
    'viewport.notAPose': '{{name}} holds no pose. Choose a VPD file.',
    'viewport.nothingToLoad': '{{name}} has nothing for these bones.',
  }),
);
