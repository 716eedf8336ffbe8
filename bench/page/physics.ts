import { lastFrameOfProject } from '../../engine/document/project.ts';
import { BUDGET } from '../../engine/playback/physics/simulation.ts';
import { checksum } from '../../formats/container/checksum.ts';
import { nextRequest } from '../../renderer/editor/physics/next-request.ts';
import { type Demand, RemoteSimulation } from '../../renderer/editor/physics/remote-simulation.ts';
import { openServed, served } from './ours.ts';
import type { Dancer } from './side.ts';

let opening: ReturnType<typeof openServed> | undefined;

/**
 * The times until every frame of every dancer is ready: from starting the workers, and again from an edit that affects every
 * frame. They come with a checksum of each dancer's frames.
 */
export async function timePhysics(
  dancers: readonly Dancer[],
  workers: number,
): Promise<{ times: number[]; sums: number[] }> {
  opening ??= openServed(dancers.flatMap(({ model, motion }) => [served(model, []), served(motion, [])]));
  const { project, assets } = await opening;
  const last = lastFrameOfProject(project);
  let settle = { resolve: (): void => {}, reject: (_: unknown): void => {} };
  const demand: Demand = {
    next: (runs) => nextRequest(runs, 0, last),
    centre: () => 0,
    onFrames: () => demand.next(simulation.runs) ?? settle.resolve(),
    onError: (error) => settle.reject(error),
  };
  const simulation = new RemoteSimulation(BUDGET.frames, demand, workers);
  const times: number[] = [];
  for (const floor of [true, false]) {
    const start = performance.now();
    await new Promise<void>((resolve, reject) => {
      settle = { resolve, reject };
      simulation.update({ ...project, physics: { floor } }, assets.models);
      simulation.wake();
    });
    times.push(performance.now() - start);
  }
  simulation.stop();
  const sums = Array.from(simulation.runs.values(), ({ frames }) => {
    const rows = Array.from({ length: last + 1 }, (_, frame) => frames.get(frame) as Float32Array);
    return checksum(new Uint8Array(Uint32Array.from(rows, ({ buffer }) => checksum(new Uint8Array(buffer))).buffer));
  });
  return { times, sums };
}
