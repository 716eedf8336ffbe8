import { InputError } from '../../../formats/base/message.ts';
import type { CallInput, CallOutput, Failure, FileGrant, HostCalls, TargetGrant } from '../../../host/contract.ts';
import { say } from '../workers/messages.ts';
import type { ChosenFile, SaveTarget } from './platform.ts';
import { postInWorker } from './post-in-worker.ts';

let unanswered = (): void => undefined;

/** `listener` is called when a call gets no answer. One call is always held open, so a dead host shows at once. */
export function onUnansweredCall(listener: () => void): void {
  unanswered = listener;
}

export function ask<Name extends keyof HostCalls>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>> {
  return post(name, JSON.stringify(input), (response) => response.json());
}

export function sendBytes(route: string, bytes: Uint8Array<ArrayBuffer>, file?: string): Promise<void> {
  return post(route, bytes, async () => undefined, file);
}

/** Sends bytes with a query, and gets JSON back. */
function exchange<Answer>(route: string, query: object, bytes: Uint8Array<ArrayBuffer>): Promise<Answer> {
  return post(withQuery(route, query), bytes, (response) => response.json());
}

/** `fetch` copies a body several times over before it returns, which takes about 10 ms a megabyte. */
const MAX_BYTES_IN_PAGE = 2 ** 19;

/** Like `exchange`, but takes ownership of `bytes`: a large buffer is transferred to a worker, which sends it. */
export function handOver<Answer>(route: string, query: object, bytes: Uint8Array<ArrayBuffer>): Promise<Answer> {
  if (bytes.length <= MAX_BYTES_IN_PAGE || typeof Worker === 'undefined') return exchange(route, query, bytes);
  return answerOf(postInWorker(`api/${withQuery(route, query)}`, bytes), (response) => response.json());
}

const withQuery = (route: string, query: object): string =>
  `${route}?query=${encodeURIComponent(JSON.stringify(query))}`;

export function grantedFile({ token, name, path, size, isFolder }: FileGrant): ChosenFile {
  return {
    name,
    path,
    size,
    isFolder,
    read: () => post(`read?token=${token}`, '', async (response) => new Uint8Array(await response.arrayBuffer()), name),
    async list() {
      const entries = isFolder ? await ask('list', { token }) : [];
      return entries.map(({ relativePath, file }) => ({ relativePath, file: grantedFile(file) }));
    },
    async findAsset(storedPath, hash) {
      const found = isFolder ? null : await ask('findAsset', { token, storedPath, hash });
      return found === null ? undefined : grantedFile(found);
    },
    readmes: async () => (isFolder ? [] : (await ask('readmes', { token })).map(grantedFile)),
    addToPoseLibrary: () => ask('addPoseFolder', { token }),
  };
}

export function grantedTarget({ token, name, path }: TargetGrant): SaveTarget {
  return {
    name,
    path,
    write: (bytes) => sendBytes(`write?token=${token}`, bytes, name),
    writeNumbered: (number, bytes) => exchange('writeNumbered', { token, number }, bytes),
    writeBelow: (below, bytes) => exchange('writeBelow', { token, path: below }, bytes),
    filesInTheWay: (files) => ask('filesInTheWay', { token, files }),
    async beginDraft() {
      const { draft } = await ask('beginDraft', { token });
      ask('holdDraft', { draft }).catch(() => undefined);
      return {
        write: (position, bytes) => exchange('writeDraft', { draft, position }, bytes),
        finish: async () => void (await ask('endDraft', { draft, keep: true })),
        abandon: async () => void (await ask('endDraft', { draft, keep: false }).catch(() => undefined)),
      };
    },
  };
}

function post<T>(route: string, body: BodyInit, read: (response: Response) => Promise<T>, file?: string): Promise<T> {
  return answerOf(fetch(`api/${route}`, { method: 'POST', body }), read, file);
}

async function answerOf<T>(
  call: Promise<Response>,
  read: (response: Response) => Promise<T>,
  file?: string,
): Promise<T> {
  let failure: Failure;
  try {
    const response = await call;
    if (response.ok) return await read(response);
    failure = await response.json();
  } catch {
    failure = { reason: say('platform.hostGone') };
    unanswered();
  }
  throw new InputError(failure.reason, failure.file ?? file);
}
