import { nameFinder } from '../../../engine/edits/pose-edits.ts';
import { poseFromClip } from '../../../engine/io/pose-clip.ts';
import { copyPose } from '../../../engine/posing/pose-values.ts';
import { writeVpd } from '../../../formats/vpd/write-vpd.ts';
import { chooseFiles, load } from '../../files/load.tsx';
import { writeFile } from '../../files/write-file.ts';
import { showMessage } from '../../locales/translate.ts';
import { clock } from '../../state/clock.ts';
import { keyAtOnce, shownActor } from '../../state/keying.ts';
import type { PosedModel } from '../../state/picked.ts';
import { toast } from '../../state/toasts.ts';
import { t } from './pose-texts.ts';

export async function loadPose({ actor, model }: PosedModel, bones?: readonly number[]): Promise<void> {
  const frame = clock.pause();
  const [file] = await chooseFiles(t('viewport.loadPose'), 'motions');
  if (!file) return;
  const { opened } = await load([file]);
  const found = opened.find((item) => item.kind === 'pose');
  if (found?.kind !== 'pose') {
    if (opened.length > 0) toast(t('viewport.notAPose', { name: file.name }), 'error');
    return;
  }
  for (const warning of found.warnings) toast(showMessage(warning, found.name), 'warning');
  const [pose, find] = [poseFromClip(found.model, 0, model), nameFinder(model.bones)];
  const named = new Set(pose.bones.map(({ name }) => find(name)));
  if (bones?.every((bone) => !named.has(bone))) toast(t('viewport.nothingToLoad', { name: file.name }), 'warning');
  else keyAtOnce('pose.paste', frame, { actor: actor.id, frame, pose, bones });
}

export function savePickedBones(posed: PosedModel): Promise<boolean> {
  const frame = clock.pause();
  const bytes = writeVpd(copyPose(shownActor(posed.actor.id), frame, posed.bones));
  const name = `${posed.actor.name}_${frame}`;
  return writeFile({ title: t('viewport.savePose'), name, extension: 'vpd', kind: t('viewport.vpd') }, () => bytes);
}
