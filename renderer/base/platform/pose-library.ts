import { InputError } from '../../../formats/base/message.ts';
import type { CallInput, PoseFolder } from '../../../host/contract.ts';
import { ask } from './host-client.ts';

/** The user's folders of VPD files and the saved poses, which the host keeps between runs. */
export const POSE_LIBRARY = {
  /** Lists every folder afresh. The saved poses come first. */
  folders: (): Promise<PoseFolder[]> => ask('poseFolders', {}),
  forgetFolder: (path: string): Promise<null> => ask('forgetPoseFolder', { path }),
  /** Reads at most `POSE_BATCH` files. One that cannot be read gives its error instead. */
  async read({ poses }: CallInput<'readPoses'>): Promise<(Uint8Array | InputError)[]> {
    return (await ask('readPoses', { poses })).map((answer) => {
      if ('fault' in answer) return new InputError(answer.fault);
      const text = atob(answer.bytes);
      return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    });
  },
  /** Replaces a saved pose of the same name. */
  save: (name: string, bytes: Uint8Array): Promise<null> =>
    ask('savePose', { name, bytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) }),
  removeSaved: (file: string): Promise<null> => ask('removeSavedPose', { file }),
};
