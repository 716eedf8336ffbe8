import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openFiles } from '../cli/base/open-files.ts';
import { readBullet } from '../cli/base/read-bullet.ts';
import { FRAMES_PER_SECOND, lastFrameOfProject } from '../engine/document/project.ts';
import { memoryFiles } from '../engine/files/open/file-set.ts';
import { openScene } from '../engine/files/open/open-scene.ts';
import type { CreateBullet } from '../engine/playback/physics/bullet.ts';
import { Simulation } from '../engine/playback/physics/simulation.ts';
import { Evaluator } from '../engine/playback/scene/evaluator.ts';
import { writePmx } from '../formats/pmx/write-pmx.ts';
import { heavyModel } from './heavy-model.ts';
import { runRace } from './race.ts';

const WARM_UP_FRAMES = 900;
const GOALS = { speed: 10, ownShare: 0.25, cachedCost: 1.5 };

/** A Bullet that adds the time spent in its steps to `spent`. All other time counts as ours. */
function timed(createBullet: CreateBullet, spent: { milliseconds: number }): CreateBullet {
  return () => {
    const bullet = createBullet();
    const world = bullet.btDiscreteDynamicsWorld.prototype;
    const { stepSimulation } = world;
    world.stepSimulation = function (timeStep, maxSubSteps, fixedTimeStep) {
      const start = performance.now();
      const steps = stepSimulation.call(this, timeStep, maxSubSteps, fixedTimeStep);
      spent.milliseconds += performance.now() - start;
      return steps;
    };
    return bullet;
  };
}

function report(isMet: boolean, text: string): boolean {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${text}`);
  return isMet;
}

/** How many times as fast as it plays the heavy model is simulated. It must at least keep up. */
async function heavySpeed(createBullet: CreateBullet, dance: Uint8Array): Promise<boolean> {
  const files = memoryFiles({ 'heavy.pmx': writePmx(heavyModel()), 'dance.vmd': dance });
  const { project, models } = await openScene(files, { textures: false, choose: async () => [] });
  const start = performance.now();
  new Simulation(createBullet, project, models).rowAt(project.actors[0].id, WARM_UP_FRAMES);
  const speed = (1000 * WARM_UP_FRAMES) / FRAMES_PER_SECOND / (performance.now() - start);
  return report(speed >= 1, `simulate the heavy model: ${speed.toFixed(1)} times as fast as it plays (at least 1)`);
}

export async function benchPhysics(corpus: string): Promise<boolean> {
  const files = ['models/reze/reze.pmx', 'motions/Classic.vmd'].map((path) => join(corpus, path));
  const { project, models } = await openFiles(files, {});
  const [actor, last] = [project.actors[0], lastFrameOfProject(project)];
  const createBullet = await readBullet();
  new Simulation(createBullet, project, models).rowAt(actor.id, WARM_UP_FRAMES);
  const inBullet = { milliseconds: 0 };
  const simulation = new Simulation(timed(createBullet, inBullet), project, models);
  const start = performance.now();
  simulation.rowAt(actor.id, last);
  const taken = performance.now() - start;
  const [speed, share] = [(1000 * last) / FRAMES_PER_SECOND / taken, 1 - inBullet.milliseconds / taken];
  const megabytes = Object.values(simulation.bytes).map((bytes) => (bytes / 1e6).toFixed(0));
  const poseAll = (evaluator: Evaluator) => () => {
    for (let frame = 0; frame < last; frame += 2.5) evaluator.pose(actor, frame);
  };
  return [
    report(
      speed >= GOALS.speed,
      `simulate ${last} frames: ${taken.toFixed(0)} ms, ${speed.toFixed(1)} times as fast as they play (at least ${GOALS.speed}); frames and checkpoints take ${megabytes.join(' and ')} MB`,
    ),
    report(share < GOALS.ownShare, `time outside Bullet's steps: ${(share * 100).toFixed(1)}% (under 25%)`),
    await heavySpeed(createBullet, readFileSync(files[1])),
    await runRace({
      name: 'pose cached frames',
      peerName: 'without physics',
      goal: 1 / GOALS.cachedCost,
      ours: poseAll(new Evaluator(project, models, simulation)),
      peer: poseAll(new Evaluator(project, models)),
    }),
  ].every(Boolean);
}
