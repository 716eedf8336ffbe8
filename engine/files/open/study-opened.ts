import type { Steps } from '../../../formats/base/steps.ts';
import { ANSI_CODE_PAGES } from '../../../formats/names/code-pages.ts';
import { proportionsOf } from '../../playback/body/proportions.ts';
import { simulatedBonesOf } from '../../playback/rigid-bodies/simulated-bones.ts';
import { isTooHeavy } from '../../playback/rigid-bodies/too-heavy.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { loadedBones } from '../../playback/skeleton/idle-parts.ts';
import { rigOf } from '../../playback/skeleton/rig.ts';
import { isStage } from './is-stage.ts';
import { modelMotions } from './motion-choices.ts';
import { namesModel } from './motion-clues.ts';
import { modelsIn, type Opened } from './opened.ts';

/**
 * Works out, in short steps, the cached facts that adding these files to a project asks for all at once. It changes no
 * result, and only keeps a window from stalling.
 */
export function* studyingOpened(opened: readonly Opened[]): Steps<void> {
  const [models, motions] = [modelsIn(opened), modelMotions(opened)];
  // A code page builds its table when it first encodes.
  for (const page of models.length > 0 && motions.length > 0 ? ANSI_CODE_PAGES : []) yield void page.encode('頭');
  for (const { model } of models) {
    for (const study of [isStage, rigOf, loadedBones, proportionsOf, isTooHeavy]) yield void study(model);
    if (!isTooHeavy(model)) yield void simulatedBonesOf(model);
    for (const motion of motions) for (const study of [bindClip, namesModel]) yield void study(motion.model, model);
  }
}
