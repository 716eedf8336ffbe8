import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Real MMD files that may not be shipped. Tests that need them are skipped where the folder is absent. */
export const CORPUS = process.env.BUTAI_CORPUS ?? fileURLToPath(new URL('../../../shared/corpus', import.meta.url));
export const hasCorpus = existsSync(join(CORPUS, 'expected'));

export const corpusPath = (path) => join(CORPUS, path);
export const corpusBytes = (path) => new Uint8Array(readFileSync(corpusPath(path)));
export const corpusJson = (path) => JSON.parse(readFileSync(corpusPath(path), 'utf8'));
