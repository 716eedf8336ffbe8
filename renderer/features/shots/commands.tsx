import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { nearestBeat } from '../../../engine/tools/music/beat-grid.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { currentGrid, useBeatSettings } from '../../editor/state/beats.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { edit } from '../../editor/state/editor.ts';
import { DirectDialog } from './direct-dialog.tsx';
import { FitDialog } from './fit-dialog.tsx';
import { frameCommands } from './frame-commands.ts';
import { moveCommands } from './move-commands.ts';
import { asking, hasDancer, isFilmed, lasts, onShot, trying } from './on-shot.tsx';
import { PresetsPanel, SavePresetDialog } from './presets-panel.tsx';
import { RenameShotDialog } from './shot-dialogs.tsx';
import { moveShot, selectShot } from './shot-pointer.ts';
import { changeShotSettings, shotHere, shots, useShotSettings } from './shot-state.ts';
import { TakesPanel } from './takes-panel.tsx';

/** Playback continues, so that cuts can be tapped in to the music. With snapping on, they land on the beat. */
function cutHere(_: Shot, frame: number): void {
  const grid = usePlayback.getState().playing && useBeatSettings.getState().beatSnap ? currentGrid() : undefined;
  edit('shots.cut', { frame: grid ? Math.max(0, nearestBeat(grid, clock.frame)) : frame });
}

function slideCut(shot: Shot, frame: number): void {
  const cuts = [shot, shots()[shot.index + 1]].filter((each) => each?.index > 0);
  const [{ first }] = cuts.sort((a, b) => Math.abs(a.first - frame) - Math.abs(b.first - frame));
  edit('shots.slide', { frame: first, to: frame });
}

function jump(title: string, key: string, find: () => Shot | undefined): Command {
  return {
    ...onShot(
      title,
      () => clock.seek(find()?.first ?? 0),
      () => find() !== undefined,
      key,
    ),
    repeats: true,
  };
}

const hasBefore = ({ index }: Shot): boolean => index > 0;
const hasAfter = ({ index }: Shot): boolean => index < shots().length - 1;

export const shotCommands = defineCommands({
  'camera.direct': onShot('Auto-direct the camera…', asking(DirectDialog), hasDancer, 'Shift+D'),
  'camera.fit': onShot('Fit the camera to the model…', trying(FitDialog), () => isFilmed() && hasDancer()),
  ...frameCommands,
  ...moveCommands,
  'shot.thumbnails': {
    title: 'Thumbnails of shots',
    ...settingSwitch(useShotSettings, changeShotSettings, 'shotThumbnails'),
  },
  'shot.take': onShot('Another take…', trying(TakesPanel), ({ locked }) => !locked && isFilmed() && hasDancer(), 'D'),
  'shot.presets': onShot('Apply a shot preset…', trying(PresetsPanel), hasDancer),
  'shot.savePreset': onShot('Save the shot as a preset…', asking(SavePresetDialog), () => isFilmed() && hasDancer()),
  'shot.lock': {
    ...onShot(
      'Lock the shot',
      ({ locked }, frame) => edit('shots.lock', { frame, locked: !locked }),
      isFilmed,
      'Shift+L',
    ),
    checked: () => shotHere().locked,
  },
  'shot.rename': onShot('Name the shot…', asking(RenameShotDialog), isFilmed, 'F2'),
  'shot.cut': onShot('Cut at the playhead', cutHere, ({ first }) => Math.floor(clock.frame) !== first, 'E'),
  'shot.join': onShot('Join with the shot before', (_, frame) => edit('shots.join', { frame }), hasBefore, 'Shift+E'),
  'shot.trimStart': onShot('Trim the start to the playhead', (_, frame) =>
    edit('shots.trim', { frame, to: frame, end: 'first' }),
  ),
  'shot.trimEnd': onShot('Trim the end to the playhead', (_, frame) =>
    edit('shots.trim', { frame, to: frame, end: 'last' }),
  ),
  'shot.slide': onShot('Slide the nearest cut to the playhead', slideCut, () => shots().length > 1),
  'shot.select': onShot("Select the shot's keys", selectShot),
  'shot.snap': onShot(
    'Snap cuts to beats',
    () => edit('shots.snap', { range: usePlayback.getState().looping ? usePlayback.getState().range : undefined }),
    () => shots().length > 1 && currentGrid() !== undefined,
  ),
  'shot.earlier': onShot('Move the shot earlier', (shot) => moveShot(shot, shot.index - 1), hasBefore),
  'shot.later': onShot('Move the shot later', (shot) => moveShot(shot, shot.index + 1), hasAfter),
  'shot.duplicate': onShot('Duplicate the shot', ({ last }, frame) => {
    edit('shots.duplicate', { frame });
    clock.seek(last + 1);
  }),
  'shot.mirror': onShot('Mirror the shot', (_, frame) => edit('shots.mirror', { frame })),
  'shot.remove': onShot(
    'Remove the shot',
    (_, frame) => edit('shots.remove', { frame }),
    () => shots().length > 1,
  ),
  'shot.previous': jump(
    'Previous cut',
    'Mod+ArrowUp',
    () => shots()[shotHere().index - (shotHere().first < Math.floor(clock.frame) ? 0 : 1)],
  ),
  'shot.next': jump('Next cut', 'Mod+ArrowDown', () => shots()[shotHere().index + 1]),
  'shot.loop': onShot(
    'Loop the shot',
    ({ first, last }) => usePlayback.setState({ range: [first, last], looping: true }),
    (shot) => isFilmed() && lasts(shot),
  ),
});
