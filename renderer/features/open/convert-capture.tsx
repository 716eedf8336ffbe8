import * as z from 'zod/mini';
import type { Clip } from '../../../engine/document/clip.ts';
import { clipIdOf, clipOf, findActor, type Project, withClip } from '../../../engine/document/project.ts';
import type { Track } from '../../../engine/document/track.ts';
import type { AddOptions } from '../../../engine/files/open/add-opened.ts';
import { captureTargets, rankAmongTwins, withPlaceholders } from '../../../engine/files/open/capture-targets.ts';
import { orInputError } from '../../../engine/files/open/input-file.ts';
import type { Opened, OpenedCapture, OpenedMotion } from '../../../engine/files/open/opened.ts';
import {
  type CaptureChoices,
  hasMovingJoints,
  isScenery,
  MANY_JOINTS,
} from '../../../engine/files/retarget/choices.ts';
import { correctionsOf, KEPT_MAPPINGS, mappingFor, skeletonKey } from '../../../engine/files/retarget/kept-mappings.ts';
import { missingRoles } from '../../../engine/files/retarget/roles.ts';
import { targetFor } from '../../../engine/files/retarget/target.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { reportError } from '../../base/state/toasts.ts';
import { runInWorker } from '../../base/workers/run-in-worker.ts';
import { runStep } from '../../editor/jobs/pending-steps.ts';
import { history } from '../../editor/state/editor.ts';
import type { RetargetWorker } from '../../editor/workers/retarget.worker.ts';
import { type CaptureAnswer, CaptureDialog, type CaptureQuestion } from './capture-dialog.tsx';
import { t } from './capture-messages.ts';
import { makeRoom } from './sample.ts';

const [useKeptSkeletons, changeKeptSkeletons] = defineSettings(z.object({ skeletons: KEPT_MAPPINGS }));

/** How each converted clip was made, keyed by its first track, so that it can be redone for a later model. */
const origins = new WeakMap<Track, { item: OpenedCapture; choices: CaptureChoices; clip: Clip }>();

async function convertInWorker(
  item: OpenedCapture,
  model: Model | undefined,
  choices: CaptureChoices,
): Promise<OpenedMotion> {
  const motion = await runStep(t('capture.converting', { name: item.name }), ({ signal, report }) =>
    runInWorker<RetargetWorker, OpenedMotion>(
      new Worker(new URL('../../editor/workers/retarget.worker.ts', import.meta.url), { type: 'module' }),
      (worker, lend) =>
        worker.convert(
          { ...item, asStage: undefined },
          model,
          choices,
          lend((fraction) => report('', fraction)),
        ),
      signal,
    ),
  );
  const [first] = motion.model.tracks.values();
  if (first) origins.set(first, { item, choices, clip: motion.model });
  return motion;
}

/** Asks for the mapping the first time that a skeleton is seen, and remembers it if the user says so. */
async function answerFor(
  question: Omit<CaptureQuestion, 'mapping'>,
  alwaysAsk: boolean,
): Promise<CaptureAnswer | 'stage' | undefined> {
  const { item, actor, models } = question;
  const { capture } = item;
  const kept = useKeptSkeletons.getState().skeletons;
  const [mapping, key] = [mappingFor(capture, kept), skeletonKey(capture)];
  const isStage = item.asStage && isScenery(capture, modelOf(models, actor), mapping);
  if (isStage && !hasMovingJoints(capture, MANY_JOINTS)) return 'stage';
  const isKnown =
    (key in kept && missingRoles(mapping).length === 0) || targetFor(capture, modelOf(models, actor)).twin;
  if (item.onlyCamera || !hasMovingJoints(capture) || (isKnown && !alwaysAsk)) return { actor, mapping, keep: false };
  const answer = await showDialog<CaptureAnswer | 'stage'>((close) => (
    <CaptureDialog question={{ ...question, mapping }} close={close} />
  ));
  if (answer !== 'stage' && answer?.keep)
    changeKeptSkeletons({ skeletons: { ...kept, [key]: correctionsOf(capture, answer.mapping) } });
  return answer;
}

/** Turns each capture into a motion for its model. One that is cancelled or cannot be converted is left out. */
export async function convertCaptures(
  opened: readonly Opened[],
  models: Models,
  options: AddOptions,
  alwaysAsk: boolean,
): Promise<Opened[]> {
  const start = makeRoom(history.committed.project, withPlaceholders(opened), models);
  const { targets, modelActors, madeFor } = captureTargets(start, opened, models, options);

  const converted: Opened[] = [];
  for (const item of opened) {
    if (item.kind !== 'capture') {
      converted.push(item);
      continue;
    }

    const answer = await answerFor({ item, actor: targets.get(item), modelActors, models }, alwaysAsk);
    if (answer === 'stage') converted.push(...(await convertCaptures(item.asStage ?? [], models, options, false)));
    if (!answer || answer === 'stage') continue;
    const { actor, keep: _, ...choices } = answer;
    const motion = await orInputError(() =>
      convertInWorker(item, modelOf(models, actor), { ...choices, rank: rankAmongTwins(modelActors, actor) }),
    );
    if (motion instanceof InputError) reportError(motion);
    else converted.push(madeFor(item, actor, motion));
  }
  return converted;
}

/** Reconverts each unedited capture whose actor has just been given a model. */
export async function refitWaiting(before: Project, after: Project, models: Models): Promise<Project> {
  let project = after;
  for (const actor of after.actors) {
    const [old, clip] = [findActor(before, actor.id), clipOf(after, clipIdOf(actor))];
    const [first] = clip.tracks.values();
    const origin = origins.get(first);
    if (!old || old.asset === actor.asset || origin?.clip.tracks.size !== clip.tracks.size) continue;
    if ([...clip.tracks].some(([id, track]) => origin.clip.tracks.get(id) !== track)) continue;
    const { model } = await convertInWorker(origin.item, modelOf(models, actor), origin.choices);
    project = withClip(project, clipIdOf(actor), model);
  }
  return project;
}
