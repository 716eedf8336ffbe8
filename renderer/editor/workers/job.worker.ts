import { expose, transfer } from 'comlink';
import type { ActorId, Project } from '../../../engine/document/project.ts';
import type { Delta } from '../../../engine/document/rebase.ts';
import { deltaBetween } from '../../../engine/document/rebase.ts';
import type { BakeOptions } from '../../../engine/files/export/bake-physics.ts';
import { exportBakedVmd } from '../../../engine/files/export/export-baked-vmd.ts';
import type { GlbOptions, GlbScene } from '../../../engine/files/export/glb/export-glb.ts';
import { Simulation } from '../../../engine/playback/physics/simulation.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { applyEdit } from '../../../engine/tools/apply-edit.ts';
import type { EditResult, EditState } from '../../../engine/tools/edit/define-edit.ts';
import type { EditId } from '../../../engine/tools/registry.ts';
import { editOf } from '../../../engine/tools/registry.ts';
import { byPercent } from '../../../formats/base/by-percent.ts';
import type { Message } from '../../../formats/base/message.ts';
import { carryInputErrors } from '../../base/workers/input-errors.ts';

/** An edit's result, as what it changed. */
export interface WorkedEdit extends Omit<EditResult, 'project'> {
  readonly delta: Delta;
}

export interface Exported {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly warnings: readonly Message[];
}

type Progress = (part: number) => void;

async function simulationOf({ project, models }: { project: Project; models: Models }): Promise<Simulation> {
  const { fetchBullet } = await import('./physics-bullet.ts');
  return new Simulation(await fetchBullet(), project, models);
}

const EXPORTS = {
  async bakedVmd(
    scene: { project: Project; models: Models },
    options: Omit<BakeOptions, 'progress'>,
    progress: Progress,
  ): Promise<Exported> {
    return exportBakedVmd(scene.project, scene.models, await simulationOf(scene), { ...options, progress });
  },
  async glb(
    scene: GlbScene,
    options: Omit<GlbOptions, 'physics' | 'progress'> & { physics: boolean },
    progress: Progress,
  ): Promise<Exported> {
    const { exportGlb } = await import('../../../engine/files/export/glb/export-glb.ts');
    return exportGlb(scene, { ...options, physics: options.physics ? await simulationOf(scene) : undefined, progress });
  },
};

export type ExportId = keyof typeof EXPORTS;
export type ExportInput<Id extends ExportId> =
  Parameters<(typeof EXPORTS)[Id]> extends [infer Given, infer Options, Progress] ? [Given, Options] : never;

const jobWorker = {
  edit(
    id: EditId,
    params: unknown,
    state: EditState,
    models: Models,
    alone: readonly ActorId[],
    report: Progress,
  ): WorkedEdit {
    const { project, ...rest } = applyEdit(editOf(id), params, state, models, { alone, progress: byPercent(report) });
    return { ...rest, delta: deltaBetween(state.project, project) };
  },
  async export(id: ExportId, [scene, options]: readonly [unknown, unknown], report: Progress): Promise<Exported> {
    const write = EXPORTS[id] as (scene: unknown, options: unknown, progress: Progress) => Promise<Exported>;
    const written = await write(scene, options, byPercent(report));
    return transfer(written, [written.bytes.buffer]);
  },
};

export type JobWorker = typeof jobWorker;

carryInputErrors();
expose(jobWorker);
