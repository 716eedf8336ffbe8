import { readInputFile } from './read-file.ts';

/** In hex. The global `crypto` is loaded on first use, where importing `node:crypto` would slow every command's start. */
export async function sha256(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)).toString('hex');
}

/** False for a file that cannot be read. */
export async function hasSha256(path: string, hash: string): Promise<boolean> {
  return (await readInputFile(path).then(sha256, () => '')) === hash;
}
