import { InputError } from '../../../formats/base/message.ts';
import { countKeys } from '../../document/clip.ts';
import { readMotion } from '../vmd/vmd-to-clips.ts';
import { type InputFile, orInputError } from './input-file.ts';
import { movingPart, roleOf } from './motion-role.ts';

/** What a VMD is for, which its name often does not say. */
export type VmdContent = 'motion' | 'face' | 'camera' | 'light' | 'motionAndCamera' | 'unreadable';

export async function vmdContent(file: InputFile): Promise<VmdContent> {
  const motion = await orInputError(async () => readMotion(await file.read()));
  if (motion instanceof InputError) return 'unreadable';
  const { model, scene } = motion;
  const movesModel = movingPart(model).tracks.size > 0;
  if (countKeys(scene, ['camera']) > 0) return movesModel ? 'motionAndCamera' : 'camera';
  if (!movesModel && scene.tracks.size > 0) return 'light';
  return roleOf(model) === 'face' ? 'face' : 'motion';
}
