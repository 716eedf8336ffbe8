import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'pin.text': 'Holds a hand or foot as it is on the first of these frames. The fades lie outside them.',
    'pin.limb': 'Pin',
    'pin.arm0': 'Left hand',
    'pin.arm1': 'Right hand',
    'pin.leg0': 'Left foot',
    'pin.leg1': 'Right foot',
    'pin.to': 'To',
    'pin.here': 'Where it is',
    'pin.floor': 'The floor',
    'pin.otherHand': 'The other hand',
    'pin.ownBone': 'A bone of this model',
    'pin.hand0': '{{name}}’s left hand',
    'pin.hand1': '{{name}}’s right hand',
    'pin.bone': 'Bone',
    'pin.apply': 'Pin',
  }),
);
