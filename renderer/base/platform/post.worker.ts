import { expose } from 'comlink';

const postWorker = {
  started(): void {},
  async post(address: string, body: Uint8Array<ArrayBuffer>): Promise<{ status: number; text: string }> {
    const response = await fetch(address, { method: 'POST', body });
    return { status: response.status, text: await response.text() };
  },
};

export type PostWorker = typeof postWorker;

expose(postWorker);
