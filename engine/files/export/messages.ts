import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'export.noCamera': 'There are no camera, light or self-shadow keys to export.',
  'export.noPose': 'There is no model or motion to take a pose from.',
  'export.mutingLeftOut': 'Selected keys are exported as they are stored, so lips are not muted where others sing.',
  'export.blocksLeftOut':
    'Syllables and expression blocks are not keys, so they are left out. Export a range of frames to include them.',
  'export.noKeys': 'There are no keys of this kind, so the file holds none.',
  'export.poseNeedsModel':
    "IK is off in this pose, which a VPD cannot store. The model is not open, so the IK bones were placed for Miku's proportions.",
  'export.physicsNeedsModel': 'No physics was baked, since the motion has no model.',
  'export.gravityLeftOut':
    'A VMD cannot hold gravity and wind. To keep their effect on hair and skirts, bake the physics.',
  'export.bakeNeedsModel':
    'The placement and outside parents are left out, since they cannot be turned into keys without the model.',
  'export.scaleLeftOut':
    'MMD cannot scale a model, so {{name}} will play at its own size there, and not at {{scale}} times that.',
  'export.bakeSharedNames': '{{count}} simulated bones are not baked, since each has the name of an earlier bone.',
  'export.bakeThinned':
    'To stay within the keys that MMD loads, some of the baked keys were left out. Each simulated bone stays within {{degrees}}° of its simulation.',
  'export.bakeTooLong': 'Baking physics would make {{count}} keys, and the limit is {{limit}}. Export a shorter range.',
  'export.bakedOnFixedBone':
    'The placement or outside parent was baked into keys on {{name}}, but MMD only rotates that bone and will not move it.',
  'export.gazeLeftOut':
    'The gaze is left out, since it is keyed on the eye bones. To include it, export the face instead of only the morphs.',
  'export.othersKeys':
    'This file holds the keys of model {{number}}, "{{name}}", which would be lost. Choose another output.',
});
