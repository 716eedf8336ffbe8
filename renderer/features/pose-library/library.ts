import { create } from 'zustand';
import { InputError, type Message, naming } from '../../../formats/base/message.ts';
import { readVpd } from '../../../formats/vpd/read-vpd.ts';
import { POSE_BATCH, type PoseFolder } from '../../../host/contract.ts';
import { POSE_LIBRARY } from '../../base/platform/pose-library.ts';
import { runInWorker } from '../../base/workers/run-in-worker.ts';
import type { PosesWorker } from '../../editor/workers/poses.worker.ts';
import { say } from './messages.ts';

export interface LibraryPose {
  /** Changes when the file does. */
  readonly key: string;
  readonly folder: string;
  /** The path from the folder. */
  readonly file: string;
  readonly name: string;
  readonly isSaved: boolean;
}

interface Library {
  /** Undefined until they have been listed. */
  readonly folders?: readonly PoseFolder[];
  readonly poses: readonly LibraryPose[];
  /** By a pose's key: why its file cannot be used, or null if it can. A file that is yet to be checked has no entry. */
  readonly faults: ReadonlyMap<string, Message | null>;
}

export const useLibrary = create<Library>(() => ({ poses: [], faults: new Map() }));

const { compare } = new Intl.Collator(undefined, { numeric: true });

function posesIn({ path, poses, isOwn }: PoseFolder): LibraryPose[] {
  return poses
    .toSorted((a, b) => compare(a.file, b.file))
    .map(({ file, stamp }) => ({
      key: `${path}\n${file}\n${stamp}`,
      folder: path,
      file,
      name: file.slice(file.lastIndexOf('/') + 1, -'.vpd'.length),
      isSaved: isOwn,
    }));
}

/** Finds the bad files in a worker, since reading a thousand takes seconds. */
function check(poses: readonly LibraryPose[], signal: AbortSignal): Promise<void> {
  const worker = new Worker(new URL('../../editor/workers/poses.worker.ts', import.meta.url), { type: 'module' });
  return runInWorker<PosesWorker, void>(
    worker,
    async (api) => {
      const faultOf = async (bytes: Uint8Array | InputError): Promise<Message | null> => {
        const found = bytes instanceof InputError ? bytes.reason : await api.check(bytes);
        return found === 0 ? say('poses.noBones') : typeof found === 'number' ? null : found;
      };
      for (let at = 0; at < poses.length; at += POSE_BATCH) {
        const batch = poses.slice(at, at + POSE_BATCH);
        const found = await Promise.all((await POSE_LIBRARY.read({ poses: batch })).map(faultOf));
        signal.throwIfAborted();
        const faults = new Map(useLibrary.getState().faults);
        for (const [index, { key }] of batch.entries()) faults.set(key, found[index]);
        useLibrary.setState({ faults });
      }
    },
    signal,
  );
}

let latest: AbortController | undefined;

/** Lists the folders again, and checks the files that are new, changed or were bad. */
export async function refreshLibrary(): Promise<void> {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  const folders = await POSE_LIBRARY.folders();
  signal.throwIfAborted();
  const poses = folders.flatMap(posesIn);
  useLibrary.setState({ folders, poses });
  const unchecked = poses.filter(({ key }) => useLibrary.getState().faults.get(key) !== null);
  if (unchecked.length > 0) await check(unchecked, signal);
}

export async function readPose(pose: LibraryPose): Promise<ReturnType<typeof readVpd>> {
  const [bytes] = await POSE_LIBRARY.read({ poses: [pose] });
  if (bytes instanceof InputError) throw new InputError(bytes.reason, pose.file);
  return naming(pose.file, () => readVpd(bytes));
}
