import { DEFAULT_CAMERA } from '../../../engine/document/scene-state.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { clock } from '../../editor/state/clock.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { discardUnkeyed, keyUnkeyed, useUnkeyed } from '../../editor/state/keying.ts';
import { changeSplit, showsTop, useSplit } from '../../editor/view/split-view.ts';
import { keyCurrentView, shownEvaluator, useView, type View } from '../../editor/view/view.ts';
import { applyAtOnce } from '../../ui/drag.ts';
import { showsGrid, switchGrid } from './grid.ts';
import { headView, isOnHead } from './head-view.ts';
import { nudgeView, type ViewMove } from './orbit.ts';
import { beginViewMove, isOnTop } from './view-move.ts';

commandsRead(useSplit);

function viewMode(title: string, mode: View['mode']): Command {
  return { title, checked: () => useView.getState().mode === mode, run: () => useView.setState({ mode }) };
}

/** The top view cannot turn, so a command that gives it a direction makes it the free view again. */
function leaveTop(): void {
  if (isOnTop()) changeSplit({ viewSplitTop: false });
}

function lookFrom(title: string, key: string, rotation: Vec3): Command {
  const run = (): void => {
    leaveTop();
    applyAtOnce(beginViewMove(), (camera) => ({ ...camera, rotation }));
  };
  return { title, keys: [key], run };
}

function resetView(): void {
  if (isOnTop()) useView.setState({ free: DEFAULT_CAMERA });
  else applyAtOnce(beginViewMove(), ({ orthographic }) => headView() ?? { ...DEFAULT_CAMERA, orthographic });
}

function nudge(title: string, key: string, move: ViewMove, across: number, down: number): Command {
  return { title, keys: [key], repeats: true, run: () => nudgeView(move, across, down) };
}

const hasUnkeyed = (): boolean => useUnkeyed.getState().changes.length > 0;

export const viewportCommands = defineCommands({
  'view.shot': viewMode('Shot camera', 'shot'),
  'view.free': viewMode('Free view', 'free'),
  'view.switch': {
    title: 'Switch between shot and free view',
    keys: ['V', 'Numpad0'],
    run: () => useView.setState(({ mode }) => ({ mode: mode === 'shot' ? 'free' : 'shot' })),
  },
  'view.split': {
    title: 'Split: the shot beside the free view',
    keys: ['Alt+S'],
    ...settingSwitch(useSplit, changeSplit, 'viewSplit'),
  },
  'view.splitTop': {
    title: 'Split: the shot beside the top view',
    enabled: () => !isOnHead(),
    checked: showsTop,
    run: () => changeSplit({ viewSplit: true, viewSplitTop: !showsTop() }),
  },
  'view.fromShot': {
    title: 'Free view from the shot camera',
    keys: ['Shift+V'],
    enabled: () => !isOnHead(),
    run() {
      useView.setState({ mode: 'free', free: shownEvaluator().camera(clock.frame) });
      leaveTop();
    },
  },
  'view.reset': {
    title: 'Reset the view',
    run: resetView,
  },
  'view.front': lookFrom('Look from the front', 'Numpad2', [0, 0, 0]),
  'view.back': lookFrom('Look from the back', 'Numpad8', [0, Math.PI, 0]),
  'view.left': lookFrom('Look from the left', 'Numpad4', [0, -Math.PI / 2, 0]),
  'view.right': lookFrom('Look from the right', 'Numpad6', [0, Math.PI / 2, 0]),
  'view.top': lookFrom('Look from the top', 'Numpad5', [-Math.PI / 2, 0, 0]),
  'view.orbitLeft': nudge('Orbit the view left', 'Alt+Shift+ArrowLeft', 'orbit', 1, 0),
  'view.orbitRight': nudge('Orbit the view right', 'Alt+Shift+ArrowRight', 'orbit', -1, 0),
  'view.orbitUp': nudge('Orbit the view up', 'Alt+Shift+ArrowUp', 'orbit', 0, 1),
  'view.orbitDown': nudge('Orbit the view down', 'Alt+Shift+ArrowDown', 'orbit', 0, -1),
  'view.panLeft': nudge('Pan the view left', 'Mod+Shift+ArrowLeft', 'pan', 1, 0),
  'view.panRight': nudge('Pan the view right', 'Mod+Shift+ArrowRight', 'pan', -1, 0),
  'view.panUp': nudge('Pan the view up', 'Mod+Shift+ArrowUp', 'pan', 0, 1),
  'view.panDown': nudge('Pan the view down', 'Mod+Shift+ArrowDown', 'pan', 0, -1),
  'view.closer': nudge('Move the view closer', 'Shift+PageUp', 'dolly', 0, -1),
  'view.farther': nudge('Move the view farther', 'Shift+PageDown', 'dolly', 0, 1),
  'view.guides': { title: 'Frame guides', keys: ['G'], ...settingSwitch(useSettings, changeSettings, 'guides') },
  'view.grid': {
    title: 'Floor grid',
    keys: ['Shift+G'],
    checked: () => showsGrid(useView.getState().mode),
    run: () => switchGrid(useView.getState().mode),
  },
  'view.timings': { title: 'Frame timings', ...settingSwitch(useSettings, changeSettings, 'timings') },
  'camera.key': {
    title: 'Set camera key from this view',
    keys: ['Mod+Enter'],
    run() {
      keyCurrentView();
      useFocus.setState({ subject: 'camera' });
    },
  },
  'unkeyed.key': { title: 'Key all unkeyed changes', enabled: hasUnkeyed, run: () => keyUnkeyed() },
  'unkeyed.discard': { title: 'Discard unkeyed changes', enabled: hasUnkeyed, run: () => discardUnkeyed() },
});

/** A group of the Camera menu. */
export const VIEW_MOVES = [
  'view.orbitLeft',
  'view.orbitRight',
  'view.orbitUp',
  'view.orbitDown',
  'view.panLeft',
  'view.panRight',
  'view.panUp',
  'view.panDown',
  'view.closer',
  'view.farther',
] as const;
