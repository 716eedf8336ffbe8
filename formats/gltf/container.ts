import { BufferUtils, GLB_BUFFER, Logger, PlatformIO } from '@gltf-transform/core';
import { InputError } from '../base/message.ts';
import { checkFileSize, hasSignature } from '../binary/checks.ts';
import { isUtf8 } from '../names/raw-names.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';
import { checkJson, type GltfJson, invalid, itemOf } from './schema.ts';

type Bytes = Uint8Array<ArrayBuffer>;

const OWN_URI = '\0';
const GLB_HEADER_BYTES = 12;

/** glTF-Transform's I/O with no access to a disk or a network: every URI but the file's own reads as empty. */
export class SealedIO extends PlatformIO {
  readonly #own: Bytes | undefined;

  constructor(own?: Bytes) {
    super();
    this.#own = own;
    this.setLogger(new Logger(Logger.Verbosity.SILENT));
  }

  protected readURI(uri: string, type: 'view'): Promise<Bytes>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Bytes | string> {
    return (uri === OWN_URI && this.#own) || new Uint8Array(0);
  }

  protected resolve(): string {
    return '';
  }

  protected dirname(): string {
    return '';
  }
}

/** Reads a file by its path relative to the glTF. Returns undefined if it is missing. */
export type ReadBeside = (path: string) => Promise<Bytes | undefined>;

export interface Gltf {
  readonly json: GltfJson;
  /** Reads a buffer when it is first asked for. */
  buffer(index: number): Promise<Bytes>;
  /** Resolves a buffer's or image's URI to embedded bytes, or to a path that is still untrusted. */
  resource(uri: string): Bytes | string;
}

function checkChunks(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const need = (stated: number): void => {
    if (stated > bytes.length) throw new InputError(say('gltf.cutOff', { stated, count: bytes.length }));
  };
  need(GLB_HEADER_BYTES + 8);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new InputError(say('gltf.version', { version }));
  need(length);
  for (let at = GLB_HEADER_BYTES, chunk = 0; chunk < 2 && at + 8 <= length; chunk++) {
    at += 8 + view.getUint32(at, true);
    need(at);
  }
}

async function unpack(bytes: Uint8Array): Promise<{ json: unknown; resources: Record<string, Bytes> }> {
  const isBinary = hasSignature(bytes, 'glTF');
  if (isBinary) checkChunks(bytes);
  else if (!isUtf8(bytes)) throw new InputError(say('gltf.notUtf8'));
  try {
    if (!isBinary) return { json: JSON.parse(new TextDecoder().decode(bytes)), resources: {} };
    // glTF-Transform makes 32-bit views of the bytes, so they must be aligned.
    const aligned = bytes.byteOffset % 4 === 0 ? (bytes as Bytes) : new Uint8Array(bytes);
    return await new SealedIO(aligned).readAsJSON(OWN_URI);
  } catch {
    throw new InputError(say('gltf.notJson'));
  }
}

function decodePath(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some tools write a name with a bare percent sign.
    return uri;
  }
}

/** Whether the path starts with a scheme, a drive, a server or the root. */
export function isAbsoluteUri(path: string): boolean {
  return /^[\s"]*([a-z][a-z\d+.-]*:|[\\/])/i.test(path);
}

/** Opens a .gltf or a GLB and validates its JSON. Buffers are read on demand. */
export async function openGltf(bytes: Uint8Array, readBeside?: ReadBeside): Promise<Gltf> {
  checkFileSize(bytes.length);
  const unpacked = await unpack(bytes);
  const json = checkJson(unpacked.json);
  const held = new Map(Object.entries(unpacked.resources).filter(([, data]) => data.length > 0));

  function resource(uri: string): Bytes | string {
    if (!/^data:/i.test(uri)) return held.get(uri) ?? decodePath(uri);
    try {
      return new Uint8Array(BufferUtils.createBufferFromDataURI(uri));
    } catch {
      throw invalid('a data URI');
    }
  }

  const files = new Map<string, Bytes | undefined>();
  async function read(index: number): Promise<Bytes> {
    const { uri } = itemOf(json, 'buffers', index);
    const found = uri === undefined ? held.get(GLB_BUFFER) : resource(uri);
    if (found === undefined) throw invalid(`buffers.${index}.uri`);
    if (typeof found !== 'string') return found;
    const name = excerpt(found);
    if (isAbsoluteUri(found) || found.split(/[\\/]/).includes('..') || !/\.bin$/i.test(found)) {
      throw new InputError(say('gltf.foreignBuffer', { name }));
    }
    if (!files.has(found)) files.set(found, await readBeside?.(found));
    const data = files.get(found);
    if (!data) throw new InputError(say('gltf.missingBuffer', { name }));
    return data;
  }

  const buffers = new Map<number, Promise<Bytes>>();
  const buffer = (index: number): Promise<Bytes> => {
    const known = buffers.get(index) ?? read(index);
    buffers.set(index, known);
    return known;
  };
  return { json, buffer, resource };
}
