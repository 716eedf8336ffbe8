import * as z from 'zod/mini';
import { defineMessages } from '../../../../formats/base/message.ts';
import { SCENE_CLIP, withTrack } from '../../../document/project.ts';
import { rangeParam } from '../../../document/schemas.ts';
import { NO_SELECTION } from '../../../document/selection.ts';
import { keyCount } from '../../../document/track.ts';
import { cameraTrack, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { ofCamera } from '../../edit/footprint.ts';
import { switchParam } from '../../edit/params.ts';
import { cameraOf } from '../../edit/reads.ts';
import { withRuns } from '../../reduce/span.ts';
import { curvedRuns, smoothPath } from './smooth-path.ts';

export const say = defineMessages({
  'path.nothingToSmooth':
    'Nothing was changed. Smoothing needs three keys in one shot, and even speed needs a camera that moves.',
  'path.keysAdded_one': '{{count}} key was added to keep the path smooth.',
  'path.keysAdded_other': '{{count}} keys were added to keep the path smooth.',
});

/** Smooths the camera's keys in a range, treating each shot separately. */
export const smoothCamera = defineEdit({
  id: 'camera.smooth',
  label: 'Smooth the camera',
  params: z.object({
    range: rangeParam,
    even: switchParam({ help: 'also make the speed even, which moves the inner keys in time' }),
  }),
  command: {
    name: 'smooth-camera',
    help: 'smooth the camera path through the keys of each shot',
    part: 'camera',
    params: ({ frames }) => ({ range: frames }),
  },
  footprint: (_, { range }) => ofCamera(range),
  aim: (_, { range }) => range,
  isLong: (_, { range }) => range[1] - range[0] > 1000,
  reads: ({ project }) => cameraOf(project),
  run(state, params) {
    const { range, even } = params;
    const [track, shots] = [cameraTrack(state.project), shotsOf(state.project)];
    const runs = shots.flatMap((shot) => {
      const [first, last] = [Math.max(range[0], shot.first), Math.min(range[1], shot.last)];
      if (first >= last) return [];
      const ranges = even ? [[first, last] as const] : curvedRuns(track, [first, last]);
      return ranges.flatMap((run) => smoothPath(track, run, even) ?? []);
    });
    if (runs.length === 0) return { ...state, notes: [say('path.nothingToSmooth')] };
    const smoothed = withRuns(track, runs);
    const count = keyCount(smoothed) - keyCount(track);
    return {
      project: withShotNotes(withTrack(state.project, SCENE_CLIP, smoothed), shots),
      selection: even ? NO_SELECTION : state.selection,
      notes: count > 0 ? [say('path.keysAdded', { count })] : [],
    };
  },
});
