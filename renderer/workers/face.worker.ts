import '../state/no-eval.ts';
import { expose } from 'comlink';
import type { Models } from '../../engine/animation/evaluator.ts';
import { diffProjects, type Patch } from '../../engine/document/patch.ts';
import type { Project } from '../../engine/document/project.ts';
import { NO_SELECTION, type Selection } from '../../engine/document/selection.ts';
import { type EditParams, runEdit } from '../../engine/edits/registry.ts';
import { carryInputErrors } from './input-errors.ts';

export type FaceEditId = 'face.blink' | 'face.lookAtCamera';

/** A patch, so that the page goes on sharing every key that did not change. The selection holds the new keys. */
export interface FaceResult {
  readonly patch: Patch;
  readonly selection: Selection;
}

const faceWorker = {
  run(id: FaceEditId, params: EditParams<FaceEditId>, project: Project, models: Models): FaceResult {
    const result = runEdit(id, params, { project, selection: NO_SELECTION }, models);
    return { patch: diffProjects(project, result.project), selection: result.selection };
  },
};

export type FaceWorker = typeof faceWorker;

carryInputErrors();
expose(faceWorker);
