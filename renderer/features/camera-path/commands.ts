import { keysIn } from '../../../engine/document/find-keys.ts';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { selectedRanges } from '../../../engine/document/selection.ts';
import { trackId } from '../../../engine/document/track.ts';
import { add, boundsOf, distanceBetween } from '../../../engine/math/vectors.ts';
import { halfTangent } from '../../../engine/playback/sampling/scene-keys.ts';
import { cameraTrack, hasCamera, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { clock } from '../../editor/state/clock.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { enterWorkspace, useWorkspace } from '../../editor/state/workspace.ts';
import { useSecondPicture } from '../../editor/view/picture-sources.ts';
import { useSplit } from '../../editor/view/split-view.ts';
import { showsView, useView } from '../../editor/view/view.ts';
import { changePathSettings, shownPaths, showsPath, usePathSettings } from './path-scene.ts';

for (const store of [usePathSettings, useWorkspace]) commandsRead(store);

const VIEW_ANGLE = 30;
const MIN_RADIUS = 14;

const enabled = (): boolean => hasCamera(useEditor.getState().project);

/** Shows the camera's path in the free view, from above and to one side so that its depth is visible. */
function lookAtPath(): void {
  enterWorkspace('camera');
  changePathSettings({ cameraPath: true });
  const places = shownPaths().flatMap(({ line }) => line);
  const points = places.flatMap(({ eye, target }) => [eye, target]);
  const [low, high] = boundsOf(points);
  const target = add(low, add(high, low, -1), 0.5);
  const radius = points.reduce((most, point) => Math.max(most, distanceBetween(point, target)), MIN_RADIUS);
  const [x, , z] = places.reduce<Vec3>((sum, place) => add(add(sum, place.eye), place.target, -1), [0, 0, 0]);
  const rotation: Vec3 = [-0.5, Math.atan2(x, -z) + 1.05, 0];
  // Half of a split viewport may be narrower than it is high.
  const half = useSplit.getState().viewSplit ? useSecondPicture.getState().canvas : undefined;
  const narrowing = half ? Math.max(1, half.clientHeight / half.clientWidth) : 1;
  const distance = (-0.9 * narrowing * radius) / halfTangent(VIEW_ANGLE);
  useView.setState({ mode: 'free', free: { target, rotation, distance, fov: VIEW_ANGLE, orthographic: false } });
}

/** The selected camera keys, if there are enough of them to make a curve, and otherwise the playhead's shot. */
function rangeToSmooth(): FrameRange {
  const { project, selection } = history.committed;
  const { frames } = keysIn(cameraTrack(project), selectedRanges(selection, SCENE_CLIP, trackId('camera')));
  if (frames.length >= 3) return [frames[0], frames[frames.length - 1]];
  const { first, last } = shotAt(shotsOf(project), clock.pause());
  return [first, last];
}

function smooth(even: boolean): unknown {
  return runJob('camera.smooth', { range: rangeToSmooth(), even });
}

export const pathCommands = defineCommands({
  'path.show': {
    title: 'Camera path',
    keys: ['Shift+P'],
    enabled,
    checked: showsPath,
    run: () => (showsPath() ? changePathSettings({ cameraPath: false }) : lookAtPath()),
  },
  'path.fit': { title: 'Bring the path into view', enabled, run: lookAtPath },
  'path.all': {
    title: 'Paths of all shots',
    enabled: showsPath,
    ...settingSwitch(usePathSettings, changePathSettings, 'cameraPathAll'),
  },
  'path.inset': {
    title: 'Inset of what the camera sees',
    enabled: () => showsPath() && !showsView('shot'),
    ...settingSwitch(usePathSettings, changePathSettings, 'shotInset'),
  },
  'path.smooth': { title: 'Smooth the shot', enabled, run: () => smooth(false) },
  'path.even': {
    title: 'Smooth the shot at even speed',
    enabled,
    run: () => smooth(true),
  },
});

/** A group of the Camera menu. */
export const PATH_MENU = ['path.show', 'path.fit', 'path.all', 'path.inset', 'path.smooth', 'path.even'] as const;
