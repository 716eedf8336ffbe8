import type { Model } from '../pmx/model.ts';
import { type CodePage, CP850, FILE_NAME_CODE_PAGES } from './code-pages.ts';
import { guessCodePage } from './guess-code-page.ts';
import { foldName } from './match-name.ts';

const MAX_COMMENT = 4096;
const SLASH = 0x2f;

/** The non-ASCII file and folder names in these paths, without their extensions. */
function stemsOf(paths: readonly string[]): Set<string> {
  const stems = paths.flatMap((path) => path.split(/[\\/]/)).map((name) => foldName(name).replace(/\.\w+$/, ''));
  return new Set(stems.filter((stem) => /[^ -~]/.test(stem)));
}

/** Picks the code page under which most names match a PMX's texture paths, name or comment, which are Unicode. */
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

/** The code page of an archive's paths. Its `models` are read only until one of them settles the question. */
export function codePageOfPaths(paths: readonly Uint8Array[], models: Iterable<Model>): CodePage {
  const guess = guessCodePage(paths);
  for (const model of models) {
    const page = pageOfModel(model, paths, guess);
    if (page) return page;
  }
  return guess;
}

/** A name that is invalid in `page` is decoded as CP850, which loses no byte, so that it can still be matched. */
export function decodePath(path: Uint8Array, page: CodePage): string {
  const names: string[] = [];
  for (let start = 0, end = 0; start <= path.length; start = end + 1) {
    end = path.indexOf(SLASH, start);
    if (end < 0) end = path.length;
    const name = page.decode(path.subarray(start, end));
    names.push(name.includes('\ufffd') ? CP850.decode(path.subarray(start, end)) : name);
  }
  return names.join('/');
}
