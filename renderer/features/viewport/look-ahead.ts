import type { Project } from '../../../engine/document/project.ts';
import { shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { preparingLook } from '../../../engine/tools/look/play-look.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { picturedProject } from '../../editor/state/previewed.ts';

/** Finds a look's floor and each shot's subject a little at a time. With many dancers, either takes several frames. */
export interface LookAhead {
  /** Works on the playhead's shot until `deadline`. Returns false if the picture should wait for more. */
  isReady(deadline: number): boolean;
  /** Takes one step for the shot after the playhead's. */
  stepAhead(): void;
}

export function createLookAhead(): LookAhead {
  /** The project and the first frame of the last shot that was prepared, for the playhead and ahead of it. */
  const [now, next] = [0, 1].map((): { project?: Project; first?: number } => ({}));
  let waitedFor: Project | undefined;

  function prepare(done: typeof now, frame: number, deadline: number): boolean {
    const project = picturedProject();
    const { first } = shotAt(shotsOf(project), frame);
    if (done.project === project && done.first === first) return true;
    for (const _ of preparingLook(project, useAssets.getState().models, first))
      if (performance.now() > deadline) return false;
    Object.assign(done, { project, first });
    return true;
  }
  return {
    isReady(deadline) {
      // A drag may undo the work on every move, and the picture must not wait for the drag to end.
      const isOvertaken = waitedFor !== undefined && waitedFor !== picturedProject();
      const isReady = prepare(now, clock.frame, isOvertaken ? Infinity : deadline);
      waitedFor = isReady ? undefined : picturedProject();
      return isReady;
    },
    stepAhead: () => void prepare(next, shotAt(shotsOf(picturedProject()), clock.frame).last + 1, 0),
  };
}
