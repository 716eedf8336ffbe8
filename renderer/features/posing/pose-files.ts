import { plainName } from '../../../engine/document/actor-names.ts';
import { poseFromClip } from '../../../engine/files/vmd/pose-clip.ts';
import { nameFinder } from '../../../engine/playback/skeleton/name-finder.ts';
import { copyPose } from '../../../engine/tools/pose/pose-values.ts';
import { writeVpd } from '../../../formats/vpd/write-vpd.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { chooseFiles, load } from '../../editor/files/load.tsx';
import { writeFile } from '../../editor/files/write-file.ts';
import { clock } from '../../editor/state/clock.ts';
import { keyAtOnce, shownActor } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { t } from './messages.ts';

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
  const name = `${plainName(posed.actor)}_${frame}`;
  return writeFile({ title: t('viewport.savePose'), name, extension: 'vpd', kind: t('viewport.vpd') }, () => bytes);
}
