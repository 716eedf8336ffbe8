import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'export.noCamera': 'There are no camera, light or self-shadow keys to export.',
  'export.noPose': 'There is no model or motion to take a pose from.',
  'export.noKeys': 'There are no keys of this kind, so the file holds none.',
  'export.poseNeedsModel':
    "IK is off in this pose, and a VPD cannot say so. Without the model, the IK bones were placed for Miku's proportions.",
  'export.physicsNeedsModel': 'No physics was baked, since the motion has no model.',
  'export.bakeNeedsModel':
    'The placement and outside parents are left out, since they cannot be turned into keys without the model.',
  'export.bakeSharedNames': '{{count}} simulated bones are not baked, since each has the name of an earlier bone.',
  'export.bakeTooLong': 'Baking physics would make {{count}} keys, and the limit is {{limit}}. Export a shorter range.',
  'export.bakedOnFixedBone':
    'The placement or outside parent went into keys on {{name}}, a bone that MMD turns but does not move.',
  'export.gazeLeftOut': 'The gaze is left out, since the eyes are bones. Exporting the face includes them.',
  'export.othersKeys': 'It holds the keys of model {{number}}, "{{name}}", which would be lost. Choose another output.',
});
