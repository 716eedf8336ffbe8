import { expose, transfer } from 'comlink';
import type { ActorId } from '../../../engine/document/project.ts';
import { type Delta, deltaBetween } from '../../../engine/document/rebase.ts';
import type { Exported, ExportScene } from '../../../engine/files/export/define-exporter.ts';
import { type ExportId, exporterOf } from '../../../engine/files/export/exporters.ts';
import { type ExportRequest, runExporter } from '../../../engine/files/export/run-exporter.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { applyEdit } from '../../../engine/tools/apply-edit.ts';
import { takeCandidates } from '../../../engine/tools/camera/director/another-take.ts';
import type { EditResult, EditState } from '../../../engine/tools/edit/define-edit.ts';
import { suggestOffset } from '../../../engine/tools/line-up/suggest-offset.ts';
import { type EditId, editOf } from '../../../engine/tools/registry.ts';
import { byPercent } from '../../../formats/base/by-percent.ts';
import { wholeBytes } from '../../../formats/binary/file-bytes.ts';
import { carryInputErrors } from '../../base/workers/input-errors.ts';

/** An edit's result, with a delta in place of the whole project. */
export interface WorkedEdit extends Omit<EditResult, 'project'> {
  readonly delta: Delta;
}

type Progress = (fraction: number) => void;

const loadBullet = () => import('./physics-bullet.ts').then(({ fetchBullet }) => fetchBullet());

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
  takes: takeCandidates,
  suggestOffset,
  async export(id: ExportId, scene: ExportScene, request: ExportRequest, report: Progress): Promise<Exported> {
    const written = await runExporter(exporterOf(id), scene, request, loadBullet, byPercent(report));
    const bytes = wholeBytes(written.bytes);
    return transfer({ ...written, bytes }, [bytes.buffer]);
  },
};

export type JobWorker = typeof jobWorker;

carryInputErrors();
expose(jobWorker);
