import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { PLAIN_MOVES } from '../../../engine/tools/camera/moves/add-move.ts';
import { MOVE_KINDS } from '../../../engine/tools/camera/moves/moves.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { FollowPanel, MovePanel, ShakePanel } from './move-panels.tsx';
import { hasDancer, isFilmed, lasts, onShot, trying } from './on-shot.tsx';
import { runCameraJob } from './shot-state.ts';

const hasBones = (): boolean =>
  useEditor
    .getState()
    .project.actors.some(
      (actor) => actor.kind === 'model' && modelOf(useAssets.getState().models, actor)?.bones.length,
    );

/** Unless it is playing, the playhead goes to where the move's full effect shows. */
function moving(title: string, move: (typeof PLAIN_MOVES)[number]): Command {
  return onShot(
    title,
    ({ first, last }) => {
      const done = runCameraJob('shots.move', { frame: first, move });
      if (MOVE_KINDS[move].timing === 'eased' && !usePlayback.getState().playing)
        clock.seek(move === 'reveal' ? first : last);
      return done;
    },
    (shot) => lasts(shot) && (move !== 'reveal' || hasDancer()),
  );
}

export const moveCommands = defineCommands({
  'move.push': moving('Push in', 'push'),
  'move.pull': moving('Pull out', 'pull'),
  'move.orbit': moving('Orbit', 'orbit'),
  'move.crane': moving('Crane', 'crane'),
  'move.truck': moving('Truck', 'truck'),
  'move.pan': moving('Pan', 'pan'),
  'move.tilt': moving('Tilt', 'tilt'),
  'move.roll': moving('Roll', 'roll'),
  'move.dutch': moving('Dutch angle', 'dutch'),
  'move.dollyZoom': moving('Dolly zoom', 'dollyZoom'),
  'move.reveal': moving('Reveal from the feet to the face', 'reveal'),
  'move.punch': moving('Punch in on each beat', 'punch'),
  'move.whip': onShot('Whip pan across the nearest cut', (_, frame) => runCameraJob('shots.whip', { frame }), isFilmed),
  'shot.move': onShot('Add a move by an amount…', trying(MovePanel), lasts),
  'shot.follow': onShot('Follow a bone smoothly…', trying(FollowPanel), (shot) => lasts(shot) && hasBones()),
  'shot.shake': onShot('Hand-held shake…', trying(ShakePanel), lasts),
});
