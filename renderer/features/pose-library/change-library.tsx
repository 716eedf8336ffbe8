import { plainName } from '../../../engine/document/actor-names.ts';
import { poseToKeep } from '../../../engine/tools/pose/library-pose.ts';
import { writeVpd } from '../../../formats/vpd/write-vpd.ts';
import { platform } from '../../base/platform/current-platform.ts';
import { POSE_LIBRARY } from '../../base/platform/pose-library.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { attempt } from '../../base/state/toasts.ts';
import { showError } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { shownActor } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { showPoseTab } from '../../editor/state/pose-tab.ts';
import { ask } from '../../ui/modal.tsx';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { usePoseChoices } from './apply-pose.ts';
import { type LibraryPose, refreshLibrary } from './library.ts';
import { t } from './messages.ts';

function showFolder(folder: string): Promise<void> {
  usePoseChoices.setState({ folder });
  showPoseTab('library');
  return refreshLibrary();
}

export async function addFolders(): Promise<void> {
  const chosen = await platform().chooseFiles({ title: titleOf('poses.addFolder'), filters: [], folder: true });
  for (const folder of chosen) {
    await folder.addToPoseLibrary?.();
    attempt(() => showFolder(folder.path ?? ''));
  }
}

/** The files stay where they are. */
export async function forgetFolder(path: string): Promise<void> {
  await POSE_LIBRARY.forgetFolder(path);
  await showFolder('');
}

/** False if the user keeps the pose that has this name already. */
async function saveAs(name: string, bytes: Uint8Array): Promise<boolean> {
  const [own] = await POSE_LIBRARY.folders();
  // Many disks ignore case.
  const old = own.poses.find(({ file }) => file.toLowerCase() === `${name}.vpd`.toLowerCase());
  if (old && !(await ask(titleOf('poses.save'), t('poses.replaceText', { name }), { replace: t('poses.replace') })))
    return false;
  await POSE_LIBRARY.save(old ? old.file.slice(0, -'.vpd'.length) : name, bytes);
  attempt(() => showFolder(usePoseChoices.getState().folder && own.path));
  return true;
}

/** If the pose is not saved, the dialog comes back with the name as it was typed. */
function askForName(name: string, bytes: Uint8Array, fault?: string): Promise<void> {
  const save = (typed: string): Promise<void> =>
    saveAs(typed.replace(/\.vpd$/i, '').trim(), bytes).then(
      (isSaved) => (isSaved ? undefined : askForName(typed, bytes)),
      (error) => askForName(typed, bytes, showError(error)),
    );
  const texts = { title: titleOf('poses.save'), label: t('poses.name'), action: t('poses.save') };
  return showDialog((close) => <RenameDialog {...texts} name={name} fault={fault} rename={save} close={close} />);
}

/** Saves the pose as it is shown, including unkeyed changes, without keying them. */
export function savePose({ actor }: PosedModel): Promise<void> {
  const frame = clock.pause();
  return askForName(`${plainName(actor)}_${frame}`, writeVpd(poseToKeep(shownActor(actor.id, frame), frame)));
}

export async function deletePose({ name, file }: LibraryPose): Promise<void> {
  if (!(await ask(t('poses.deleteTitle', { name }), t('poses.deleteText', { name }), { delete: t('poses.delete') })))
    return;
  await POSE_LIBRARY.removeSaved(file);
  await refreshLibrary();
}
