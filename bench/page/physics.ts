import { lastFrameOfProject } from '../../engine/document/project.ts';
import { BUDGET } from '../../engine/playback/physics/simulation.ts';
import { checksum } from '../../formats/container/checksum.ts';
import { nextRequest } from '../../renderer/editor/physics/next-request.ts';
import { type Demand, RemoteSimulation } from '../../renderer/editor/physics/remote-simulation.ts';
import { openServed, served } from './ours.ts';
import type { Dancer } from './side.ts';

let opening: ReturnType<typeof openServed> | undefined;

/** The time until every frame of every dancer is ready, from starting the workers, and a checksum of each dancer's frames. */
export async function timePhysics(dancers: readonly Dancer[], workers: number): Promise<[number, number[]]> {
  opening ??= openServed(dancers.flatMap(({ model, motion }) => [served(model, []), served(motion, [])]));
  const { project, assets } = await opening;
  const [start, last] = [performance.now(), lastFrameOfProject(project)];
  const simulation = await new Promise<RemoteSimulation>((resolve, reject) => {
    const demand: Demand = {
      next: (runs) => nextRequest(runs, 0, last),
      centre: () => 0,
      onFrames: () => demand.next(started.runs) ?? resolve(started),
      onError: reject,
    };
    const started = new RemoteSimulation(BUDGET.frames, demand, workers);
    started.update(project, assets.models);
    started.wake();
  });
  const taken = performance.now() - start;
  simulation.stop();
  const sums = Array.from(simulation.runs.values(), ({ frames }) => {
    const rows = Array.from({ length: last + 1 }, (_, frame) => frames.get(frame) as Float32Array);
    return checksum(new Uint8Array(Uint32Array.from(rows, ({ buffer }) => checksum(new Uint8Array(buffer))).buffer));
  });
  return [taken, sums];
}
