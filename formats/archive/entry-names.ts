import { MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { codePageOfPaths, decodePath } from '../names/archive-names.ts';
import { CP850, UTF8 } from '../names/code-pages.ts';
import { isUtf8 } from '../names/raw-names.ts';
import type { Model } from '../pmx/model.ts';
import { readPmx } from '../pmx/read-pmx.ts';
import type { DirectoryRecord } from './directory.ts';
import { unpack } from './unpack.ts';

/** Limits on the models that are unpacked to work out the code page of the names. */
const MAX_MODELS = 4;
const MAX_MODEL_BYTES = 64 * MIB;

function* modelsIn(archive: Uint8Array, records: readonly DirectoryRecord[]): Generator<Model> {
  const models = records.filter(
    ({ name, size }) => size <= MAX_MODEL_BYTES && /(^|\/)(?!\._)[^/]*\.pmx$/i.test(CP850.decode(name)),
  );
  for (const record of models.sort((a, b) => a.size - b.size).slice(0, MAX_MODELS)) {
    try {
      yield readPmx(unpack(archive, record, '')).model;
    } catch (error) {
      // A damaged model is reported when it is opened.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

/** Decodes the names. A zip often omits their code page, but one program packed them all, so they share it. */
export function entryNames(archive: Uint8Array, records: readonly DirectoryRecord[]): string[] {
  const inUtf8 = records.map(({ name }) => (isUtf8(name) ? UTF8.decode(name) : undefined));
  if (inUtf8.every((name) => name !== undefined)) return inUtf8;
  const stated = records.map(({ nameIsUtf8 }, index) => (nameIsUtf8 ? inUtf8[index] : undefined));
  const doubtful = records.filter((_, index) => stated[index] === undefined).map(({ name }) => name);
  const page = codePageOfPaths(doubtful, modelsIn(archive, records));
  return records.map(({ name }, index) => stated[index] ?? decodePath(name, page));
}
