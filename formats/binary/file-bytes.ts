/** A file that is made as it is written, so that it need never be in memory as a whole. */
export interface ByteParts {
  readonly length: number;
  /** A part is valid only until the next one is asked for. */
  parts(): Iterable<Uint8Array>;
}

export type FileBytes = Uint8Array<ArrayBuffer> | ByteParts;

export function partsOf(bytes: Uint8Array | ByteParts): Iterable<Uint8Array> {
  return 'parts' in bytes ? bytes.parts() : [bytes];
}

export function wholeBytes(bytes: FileBytes): Uint8Array<ArrayBuffer> {
  if (!('parts' in bytes)) return bytes;
  const whole = new Uint8Array(bytes.length);
  let at = 0;
  for (const part of bytes.parts()) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
