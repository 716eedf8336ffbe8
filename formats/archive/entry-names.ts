import { MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { foldName } from '../paths/match-name.ts';
import type { Model } from '../pmx/model.ts';
import { readPmx } from '../pmx/read-pmx.ts';
import { type CodePage, CP850, CP932, FILE_NAME_CODE_PAGES, GBK } from '../text/code-pages.ts';
import { decodeStrictUtf8 } from '../text/decode-text.ts';
import { guessLegacyEncoding } from '../text/legacy-encoding.ts';
import type { DirectoryRecord } from './directory.ts';
import { unpack } from './unpack.ts';

/** How much is unpacked to learn the code page. */
const MAX_MODELS = 4;
const MAX_MODEL_BYTES = 64 * MIB;
const MAX_COMMENT = 4096;
const SLASH = 0x2f;

/** The names of the files and folders in these paths that a code page can change, less their extensions. */
function stemsOf(paths: readonly string[]): Set<string> {
  const stems = paths.flatMap((path) => path.split(/[\\/]/)).map((name) => foldName(name).replace(/\.\w+$/, ''));
  return new Set(stems.filter((stem) => /[^ -~]/.test(stem)));
}

/** A PMX is in Unicode, so the files that it asks for, and what it calls itself, show how the names were meant. */
function pageOfModel(model: Model, names: readonly Uint8Array[], guess: CodePage): CodePage | undefined {
  const asked = stemsOf(model.textures);
  const about = foldName([model.name, model.englishName, model.comment].join('\n').slice(0, MAX_COMMENT));
  const isNamed = (stem: string): boolean => asked.has(stem) || (stem.length > 1 && about.includes(stem));
  let best: { page?: CodePage; named: number } = { named: 0 };
  for (const page of [guess, ...FILE_NAME_CODE_PAGES]) {
    const stems = [...stemsOf(names.map((name) => page.decode(name)))];
    const named = stems.filter(isNamed).length;
    if (named > best.named) best = { page, named };
    if (named >= Math.max(asked.size, 1)) break;
  }
  return best.page;
}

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

function pageOfArchive(
  archive: Uint8Array,
  records: readonly DirectoryRecord[],
  names: readonly Uint8Array[],
): CodePage {
  const guess = guessLegacyEncoding(names) === 'gbk' ? GBK : CP932;
  for (const model of modelsIn(archive, records)) {
    const page = pageOfModel(model, names, guess);
    if (page) return page;
  }
  return guess;
}

/** A name that is no text in the code page is read as Western, which loses no byte, so that it can still be matched. */
function decodePath(path: Uint8Array, page: CodePage): string {
  const names: string[] = [];
  for (let start = 0, end = 0; start <= path.length; start = end + 1) {
    end = path.indexOf(SLASH, start);
    if (end < 0) end = path.length;
    const name = page.decode(path.subarray(start, end));
    names.push(name.includes('\ufffd') ? CP850.decode(path.subarray(start, end)) : name);
  }
  return names.join('/');
}

/** A zip often does not say which code page its names are in. One program packed them all, so they share one. */
export function entryNames(archive: Uint8Array, records: readonly DirectoryRecord[]): string[] {
  const inUtf8 = records.map(({ name }) => decodeStrictUtf8(name));
  if (inUtf8.every((name) => name !== undefined)) return inUtf8;
  const stated = records.map(({ nameIsUtf8 }, index) => (nameIsUtf8 ? inUtf8[index] : undefined));
  const doubtful = records.filter((_, index) => stated[index] === undefined).map(({ name }) => name);
  const page = pageOfArchive(archive, records, doubtful);
  return records.map(({ name }, index) => stated[index] ?? decodePath(name, page));
}
