import { messagesFrom } from '../../formats/message.ts';

export const say = messagesFrom({
  'export.noCamera': 'There are no camera, light or self-shadow keys to export.',
  'export.noPose': 'There is no model or motion to take a pose from.',
  'export.poseName': '"{{name}}" has characters that a VPD cannot hold, so MMD will not bind it.',
  'export.physicsNeedsModel': 'No physics was baked, since the motion has no model.',
  'export.bakeNeedsModel':
    'The placement and outside parents are left out, since they cannot be turned into keys without the model.',
  'export.bakeSharedNames': '{{count}} simulated bones are not baked, since each has the name of an earlier bone.',
  'export.bakeTooLong': 'Baking physics would make {{count}} keys, and the limit is {{limit}}. Export a shorter range.',
  'export.bakedOnFixedBone':
    'The placement or outside parent went into keys on {{name}}, which is not a movable bone, so MMD may not move it.',
});
