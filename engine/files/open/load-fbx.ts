import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import { type FbxOptions, readFbx } from '../../../formats/fbx/read-fbx.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { say } from '../retarget/messages.ts';
import { checkAnimationLengths } from './opened-capture.ts';

const check: FbxOptions['check'] = (takes) => {
  checkAnimationLengths(takes.map(({ frames }) => frames));
  if (takes.reduce((sum, { frames, joints }) => sum + frames * joints, 0) <= LIMITS.capturedPoses) return;
  const joints = Math.max(...takes.map((take) => take.joints));
  throw new InputError(say('retarget.tooMuch', { joints, frames: takes.reduce((sum, { frames }) => sum + frames, 0) }));
};

/** Reads an FBX under the limits of all captures, which are checked before its curves are sampled. */
export function loadFbx(bytes: Uint8Array): ReturnType<typeof readFbx> {
  return readFbx(bytes, { rate: FRAMES_PER_SECOND, check });
}
