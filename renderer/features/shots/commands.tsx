import type { ComponentType } from 'react';
import type { ShotSize } from '../../../engine/document/project.ts';
import { hasCamera, type Shot } from '../../../engine/playback/scene/shots.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Move } from '../../../engine/tools/camera/moves/moves.ts';
import { nearestBeat } from '../../../engine/tools/music/beat-grid.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { currentGrid, useBeatSettings } from '../../editor/state/beats.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { keyAtOnce } from '../../editor/state/keying.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import { addMove } from './add-move.ts';
import { DirectDialog } from './direct-dialog.tsx';
import { FitDialog } from './fit-dialog.tsx';
import { FollowDialog, MoveDialog, RenameShotDialog, ShakeDialog, type ShotDialogProps } from './shot-dialogs.tsx';
import { moveShot, selectShot } from './shot-pointer.ts';
import {
  changeShotSettings,
  dancers,
  filmedActor,
  runCameraJob,
  shotHere,
  shots,
  showCamera,
  useShotSettings,
} from './shot-state.ts';

const isFilmed = (): boolean => hasCamera(useEditor.getState().project);
const hasDancer = (): boolean => dancers().length > 0;
const lasts = ({ first, last }: Shot): boolean => last > first;
const hasBones = (): boolean =>
  useEditor
    .getState()
    .project.actors.some(
      (actor) => actor.kind === 'model' && modelOf(useAssets.getState().models, actor)?.bones.length,
    );

/** A command for the shot at the playhead. */
function onShot(
  title: string,
  run: (shot: Shot, frame: number) => unknown,
  allows = (_: Shot) => isFilmed(),
  key?: string,
): Command {
  return {
    title,
    keys: key ? [key] : [],
    enabled: () => allows(shotHere()),
    run: () => run(shotHere(), Math.floor(clock.frame)),
  };
}

function asking(Dialog: ComponentType<ShotDialogProps>): (shot: Shot) => Promise<void> {
  return (shot) => {
    clock.pause();
    return showDialog((close) => <Dialog shot={shot} close={close} />);
  };
}

/** Opens a tool beside the shot view, which previews it. */
function trying(Tool: ComponentType<ShotDialogProps>): (shot: Shot) => void {
  return (shot) => {
    showCamera();
    showTool((close) => <Tool shot={shot} close={close} />);
  };
}

function framing(title: string, size: ShotSize, key: string): Command {
  const run = (): unknown => {
    const { frameSide: side, frameHeight: height } = useShotSettings.getState();
    const params = { frame: clock.pause(), size, side, height, actor: filmedActor() };
    if (useSettings.getState().frameWholeShot) return runCameraJob('shots.frame', params);
    keyAtOnce('camera.frame', params.frame, params);
    return showCamera();
  };
  return onShot(title, run, hasDancer, key);
}

const moving = (title: string, move: Move): Command => onShot(title, () => addMove(move), lasts);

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

function anotherTake({ first }: Shot): Promise<void> {
  return runCameraJob('shots.take', { frame: first, style: useShotSettings.getState().directStyle });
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
  'frame.face': framing('Frame the face', 'face', 'Alt+1'),
  'frame.bust': framing('Frame the bust', 'bust', 'Alt+2'),
  'frame.waist': framing('Frame to the waist', 'waist', 'Alt+3'),
  'frame.full': framing('Frame the full figure', 'full', 'Alt+4'),
  'frame.wide': framing('Frame wide', 'wide', 'Alt+5'),
  'frame.wholeShot': {
    title: 'Framing and drags change the whole shot',
    ...settingSwitch(useSettings, changeSettings, 'frameWholeShot'),
  },
  'shot.thumbnails': {
    title: 'Thumbnails of shots',
    ...settingSwitch(useShotSettings, changeShotSettings, 'shotThumbnails'),
  },
  'shot.take': onShot('Another take', anotherTake, ({ locked }) => !locked && isFilmed() && hasDancer(), 'D'),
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
  'move.push': moving('Push in', 'push'),
  'move.pull': moving('Pull out', 'pull'),
  'move.orbit': moving('Orbit', 'orbit'),
  'move.crane': moving('Crane', 'crane'),
  'move.truck': moving('Truck', 'truck'),
  'move.dollyZoom': moving('Dolly zoom', 'dollyZoom'),
  'move.tilt': moving('Tilt', 'tilt'),
  'shot.move': onShot('Add a move by an amount…', asking(MoveDialog), lasts),
  'shot.follow': onShot('Follow a bone smoothly…', trying(FollowDialog), (shot) => lasts(shot) && hasBones()),
  'shot.shake': onShot('Hand-held shake…', asking(ShakeDialog), lasts),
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
