import { expose } from 'comlink';
import { applyPatch, type Patch } from '../../../engine/document/patch.ts';
import { EMPTY_PROJECT } from '../../../engine/document/project.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { reviewShots, type ShotReview } from '../../../engine/tools/camera/review/camera-faults.ts';
import type { PoseCache } from '../../../engine/tools/camera/review/footage.ts';

let project = EMPTY_PROJECT;
let models: Models = new Map();
const posed: PoseCache = new Map();

const reviewWorker = {
  /** Applies part of a large change. The rest comes with the next review. */
  receive(patch: Patch): void {
    project = applyPatch(project, patch);
  },
  /** `patch` is relative to the previous call's project. The dancers are posed again only if `danced` is true. */
  review(patch: Patch, danced: boolean, newModels?: Models): ShotReview[] {
    project = applyPatch(project, patch);
    models = newModels ?? models;
    if (danced) posed.clear();
    return reviewShots(project, models, posed);
  },
};

export type ReviewWorker = typeof reviewWorker;

expose(reviewWorker);
