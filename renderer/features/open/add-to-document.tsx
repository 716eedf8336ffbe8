import { hasCamera } from '../../../engine/direction/shots.ts';
import { countKeys } from '../../../engine/document/clip.ts';
import type { Project } from '../../../engine/document/project.ts';
import { findActor } from '../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { type Added, type AddOptions, addOpened } from '../../../engine/open/add-opened.ts';
import { hasKeys } from '../../../engine/open/default-model.ts';
import { messagesFrom } from '../../../formats/message.ts';
import { keepAssets } from '../../files/load.tsx';
import type { Loaded } from '../../files/load-in-worker.ts';
import { formatList } from '../../locales/translate.ts';
import { currentSong } from '../../sound/song.ts';
import { useAssets, withAssets } from '../../state/assets.ts';
import { clock } from '../../state/clock.ts';
import { showDialog } from '../../state/dialogs.ts';
import { history, showNotes, useDocumentCount } from '../../state/editor.ts';
import { currentModel, useFocus } from '../../state/focus.ts';
import { previewEnded } from '../../state/jobs.ts';
import { showFrames } from '../../state/time-view.ts';
import { toast } from '../../state/toasts.ts';
import { whileOpening } from '../../state/unexported.ts';
import { useView } from '../../state/view.ts';
import { offerBetterHomes } from './better-home.ts';
import { ImportDialog } from './import-dialog.tsx';
import { withBeats } from './open-media.ts';
import { isSampleDancer, makeRoom, motionsAmong, OPEN_STEP } from './sample.ts';
import { t } from './texts.ts';

const say = messagesFrom({ 'open.step': 'Open {{name}}', 'open.importStep': 'Import {{name}}' });

/** Loaded when the first glTF or BVH motion is opened. */
let captures: typeof import('./capture/convert.tsx') | undefined;

/** Asks how, where there is a choice, and adds what was opened as one step. */
export async function addToDocument(loaded: Loaded, alwaysAsk: boolean, into?: AddOptions['into']): Promise<void> {
  const { models } = withAssets(useAssets.getState(), loaded);
  const [playhead, count] = [clock.pause(), useDocumentCount.getState()];
  const usual: AddOptions = { actor: currentModel()?.id, poseAt: playhead, into };
  const hasCapture = loaded.opened.some(({ kind }) => kind === 'capture');
  if (hasCapture) captures ??= await import('./capture/convert.tsx');
  const opened =
    hasCapture && captures ? await captures.convertCaptures(loaded.opened, models, usual, alwaysAsk) : loaded.opened;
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
  // The window stays in use while a capture is fitted, and what was edited meanwhile must not be written over.
  while (base !== history.committed.project || history.isPreviewing) {
    await previewEnded();
    if (count !== useDocumentCount.getState()) return;
    base = history.committed.project;
    added = add(options);
    const refitted = (await captures?.refitWaiting(base, added.project, models)) ?? added.project;
    project = await withBeats(await offerBetterHomes(base, refitted, models), opened);
  }
  // Keys that were placed or mixed are the person's work, which opening the files again would not give back.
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
