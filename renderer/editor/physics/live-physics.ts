/** The editor's simulation. It follows the document and a tool's preview: an unkeyed pose moves hair rigidly, without physics. */
import { create } from 'zustand';
import type { ActorId } from '../../../engine/document/project.ts';
import { ALL_FRAMES, type FrameRanges, subtractRanges } from '../../../engine/document/ranges.ts';
import { BUDGET } from '../../../engine/playback/physics/simulation.ts';
import type { SimulatedFrames } from '../../../engine/playback/rigid-bodies/play-simulated.ts';
import { reportError } from '../../base/state/toasts.ts';
import { useAssets } from '../state/assets.ts';
import { clock } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { pictureChanged, usePictureState } from '../state/picture.ts';
import { useToolPreview, withPreview } from '../state/previewed.ts';
import { nextRequest } from './next-request.ts';
import { type RemoteRun, RemoteSimulation } from './remote-simulation.ts';

/** The frames that are simulated for every model. Absent while no model is simulated. */
export const useSimulated = create<{ readonly ready?: FrameRanges }>(() => ({}));

/** For up to this many frames, the last simulated pose shown is a better placeholder than the keyed pose. */
const STAND_IN_REACH = 15;

const simulation = new RemoteSimulation(BUDGET.frames, {
  next: (runs) => (failed ? undefined : nextRequest(runs, clock.frame, useEditor.getState().lastFrame)),
  centre: () => clock.frame,
  onFrames: publish,
  onError(error) {
    failed = true;
    reportError(error);
    publish();
  },
});
const lastShown = new WeakMap<RemoteRun, { frame: number; row: Float32Array }>();
/** Set when the simulation fails. The next edit clears it and retries. */
let failed = false;

/** Never waits: a frame that is not simulated yet gets a nearby frame's pose, or none. */
export const livePhysics: SimulatedFrames = {
  rowAt(actor: ActorId, frame: number) {
    const run = simulation.runs.get(actor);
    if (!run) return undefined;
    const row = run.frames.get(frame);
    const shown = lastShown.get(run);
    if (row && !shown) lastShown.set(run, { frame, row });
    if (row && shown) {
      shown.frame = frame;
      shown.row = row;
    }
    if (row) return row;
    return shown && Math.abs(shown.frame - frame) <= STAND_IN_REACH ? shown.row : undefined;
  },
};

function markPicture(): void {
  const [first, last] = [Math.floor(clock.frame), Math.ceil(clock.frame)];
  const provisional = !failed && [...simulation.runs.values()].some(({ frames }) => frames.firstMissing(first) <= last);
  markPictureAs(provisional);
}

function markPictureAs(provisional: boolean): void {
  if (provisional !== usePictureState.getState().provisional) pictureChanged(provisional);
}

/** Whether every frame is simulated, so that playback need not check for gaps. */
function isComplete(): boolean {
  const { ready } = useSimulated.getState();
  return !ready || (ready[0]?.[0] === 0 && ready[0][1] >= Math.max(useEditor.getState().lastFrame, clock.frame));
}

function publish(): void {
  const held = Array.from(simulation.runs.values(), ({ frames }) => frames.ranges);
  const common = held.reduce((all, ranges) => subtractRanges(all, subtractRanges(ALL_FRAMES, ranges)), ALL_FRAMES);
  const ready = held.length > 0 ? common : undefined;
  if (ready?.join() !== useSimulated.getState().ready?.join()) useSimulated.setState({ ready });
  markPicture();
}

function followDocument(): void {
  simulation.update(withPreview(), useAssets.getState().models);
  failed = false;
  publish();
  simulation.wake();
}

useEditor.subscribe(({ project }, before) => project !== before.project && followDocument());
useAssets.subscribe(followDocument);
useToolPreview.subscribe(followDocument);
clock.subscribe(() => {
  if (isComplete()) return markPictureAs(false);
  markPicture();
  simulation.wake();
});
