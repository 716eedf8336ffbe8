import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'pin.text': 'Holds a hand or foot as it is on the first of these frames. The fades lie outside them.',
    'pin.limb': 'Pin',
    'pin.leftHand': 'Left hand',
    'pin.rightHand': 'Right hand',
    'pin.leftFoot': 'Left foot',
    'pin.rightFoot': 'Right foot',
    'pin.to': 'To',
    'pin.here': 'Where it is',
    'pin.floor': 'The floor',
    'pin.otherHand': 'The other hand',
    'pin.ownBone': 'A bone of this model',
    'pin.leftHandOf': '{{name}}’s left hand',
    'pin.rightHandOf': '{{name}}’s right hand',
    'pin.bone': 'Bone',
    'pin.apply': 'Pin',
  }),
);
