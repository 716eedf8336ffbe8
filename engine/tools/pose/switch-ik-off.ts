import * as z from 'zod/mini';
import { putKey } from '../../document/change-keys.ts';
import { userOf } from '../../document/library.ts';
import { trackOf, withTrack } from '../../document/project.ts';
import { ALL_FRAMES } from '../../document/ranges.ts';
import { emptyTrack } from '../../document/track.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';

const params = z.object({ clip: z.string(), bones: z.readonly(z.array(z.string())) });

/** Switches the chains of these IK bones off for the whole motion. */
export const switchIkOff = defineEdit({
  id: 'ik.off',
  label: 'Switch IK off',
  params,
  footprint: ({ project }, { clip }) => ofActor(userOf(project, clip)?.id, ALL_FRAMES, 'ik'),
  run(state, { clip, bones }) {
    let { project } = state;
    for (const bone of bones) {
      project = withTrack(project, clip, putKey(emptyTrack('ik', bone), { frame: 0, values: [], flags: [0] }));
    }
    const visibility = trackOf(project, clip, 'visibility');
    return { ...state, project: withTrack(project, clip, putKey(visibility, sampleKey(visibility, 0))) };
  },
});
