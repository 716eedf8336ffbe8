import { expose } from 'comlink';
import { InputError, type Message } from '../../../formats/base/message.ts';
import { readVpd } from '../../../formats/vpd/read-vpd.ts';

const posesWorker = {
  /** Why the file is not a valid VPD, or else how many bones it has. */
  check(bytes: Uint8Array): Message | number {
    try {
      return readVpd(bytes).pose.bones.length;
    } catch (error) {
      if (error instanceof InputError) return error.reason;
      throw error;
    }
  },
};

export type PosesWorker = typeof posesWorker;

expose(posesWorker);
