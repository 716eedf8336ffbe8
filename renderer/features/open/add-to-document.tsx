import { countKeys } from '../../../engine/document/clip.ts';
import { findActor, type Project } from '../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { type Added, type AddOptions, addOpened } from '../../../engine/files/open/add-opened.ts';
import { hasKeys } from '../../../engine/files/open/default-model.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { placingArrivals } from '../../../engine/tools/group/arrive.ts';
import { defineMessages } from '../../../formats/base/message.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { useSettings } from '../../base/state/settings.ts';
import { toast } from '../../base/state/toasts.ts';
import { formatList } from '../../base/translation/translate.ts';
import { keepAssets, whileLoading } from '../../editor/files/load.tsx';
import type { Loaded } from '../../editor/files/load-in-worker.ts';
import { previewEnded } from '../../editor/jobs/jobs.ts';
import { currentSong } from '../../editor/sound/song.ts';
import { useAssets, withAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { history, showNotes, useDocumentCount } from '../../editor/state/editor.ts';
import { currentModel, useFocus } from '../../editor/state/focus.ts';
import { showFrames } from '../../editor/state/time-view.ts';
import { whileOpening } from '../../editor/state/unexported.ts';
import { preparingFor } from '../../editor/state/upcoming.ts';
import { useView } from '../../editor/view/view.ts';
import { convertCaptures, refitWaiting } from './convert-capture.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { t } from './messages.ts';
import { withBeats } from './open-media.ts';
import { offerToReassign } from './reassign-motions.ts';
import { isSampleDancer, makeRoom, motionsAmong, OPEN_STEP } from './sample.ts';

export const say = defineMessages({ 'open.step': 'Open {{name}}', 'open.importStep': 'Import {{name}}' });

/** Adds opened files to the document as one undo step, asking first if there is a choice to make. */
export async function addToDocument(loaded: Loaded, alwaysAsk: boolean, into?: AddOptions['into']): Promise<void> {
  const { models } = withAssets(useAssets.getState(), loaded);
  const [playhead, count] = [clock.pause(), useDocumentCount.getState()];
  const usual: AddOptions = {
    actor: currentModel()?.id,
    poseAt: playhead,
    into,
    ease: useSettings.getState().autoEase,
  };
  const hasCapture = loaded.opened.some(({ kind }) => kind === 'capture');
  const opened = hasCapture ? await convertCaptures(loaded.opened, models, usual, alwaysAsk) : loaded.opened;
  if (opened.length === 0) return;
  const motions = motionsAmong(opened);
  const empty = motions.filter(({ model, scene }) => model.tracks.size + scene.tracks.size === 0);
  for (const { name } of empty) toast(t('open.empty', { name }), 'warning');
  const add = (options: AddOptions): Added => {
    const { project } = history.committed;
    const whole = !options.tracks && !options.at && (options.into ?? into ?? 'keys') === 'keys';
    return addOpened(whole ? makeRoom(project, opened, models) : project, opened, models, { ...usual, ...options });
  };

  const trial = add({});
  const isOpen = [...trial.plan].some(([{ kind }, { isGuess, rival }]) => kind === 'motion' && (isGuess || rival));
  const isOnlyPlan = !alwaysAsk && !trial.overlaps;
  const question = { motions, playhead, models, trial, isOnlyPlan, project: history.committed.project, tryOut: add };
  const mustAsk = motions.length > empty.length && (isOpen || !isOnlyPlan);
  const options = mustAsk
    ? await showDialog<AddOptions>((close) => <ImportDialog question={question} close={close} />)
    : {};
  if (!options) return;

  let base: Project | undefined;
  let [added, project] = [trial, trial.project];
  // The user can edit while a capture is being fitted, so repeat until the document has not changed meanwhile.
  while (base !== history.committed.project || history.isPreviewing) {
    await previewEnded();
    if (count !== useDocumentCount.getState()) return;
    base = history.committed.project;
    added = mustAsk || base !== question.project ? add(options) : trial;
    const refitted = await refitWaiting(base, added.project, models);
    const placing = placingArrivals(base, await offerToReassign(base, refitted, models), models);
    project = await withBeats(await whileLoading(placing), opened);
    await whileLoading(preparingFor(project, models));
  }
  // Placed or merged keys count as unsaved work, since reopening the files would not restore them.
  const isWork =
    opened.some(({ kind }) => kind === 'pose') ||
    Boolean(options.at) ||
    (added.overlaps && (!options.replace || options.inPlaceOf !== undefined));
  const label = say(isWork ? 'open.importStep' : OPEN_STEP, { name: formatList(opened.map(({ name }) => name)) });
  const apply = (): void => history.apply(label, () => ({ project, selection: NO_SELECTION }));
  keepAssets(loaded);
  if (isWork) apply();
  else whileOpening(apply);
  showNotes(added);
  const heir = [...added.added.values()].find(({ id }) => isSampleDancer(findActor(base, id)));
  if (heir && hasKeys(project, heir) && history.steps.some(({ label }) => label.id !== OPEN_STEP))
    toast(t('open.tookSample', { name: heir.name }));
  if (into === 'library') return;
  useFocus.setState({ actor: added.actor });
  if (!hasCamera(project)) useView.setState({ mode: 'free' });
  else if (motions.some(({ scene }) => countKeys(scene, ['camera']) > 0)) useView.setState({ mode: 'shot' });
  if (opened.some(({ kind }) => kind === 'sound')) await currentSong();
  if (motions.length > 0 || opened.some(({ kind }) => kind === 'sound')) showFrames();
}
