import { expose, transfer } from 'comlink';
import type { Models } from '../../engine/animation/evaluator.ts';
import type { Project } from '../../engine/document/project.ts';
import type { BakeOptions } from '../../engine/export/bake-physics.ts';
import { exportBakedVmd } from '../../engine/export/export-baked-vmd.ts';
import { Simulation } from '../../engine/physics/simulation.ts';
import { carryInputErrors } from './input-errors.ts';
import { fetchBullet } from './physics-bullet.ts';

const api = {
  /** `report` hears each whole percent. */
  async bake(project: Project, models: Models, options: Omit<BakeOptions, 'progress'>, report: (part: number) => void) {
    let percent = 0;
    const progress = (part: number): void => {
      if (Math.floor(part * 100) > percent) report(part);
      percent = Math.floor(part * 100);
    };
    const simulation = new Simulation(await fetchBullet(), project, models);
    const written = exportBakedVmd(project, models, simulation, { ...options, progress });
    return transfer(written, [written.bytes.buffer]);
  },
};

export type BakeWorker = typeof api;

carryInputErrors();
expose(api);
