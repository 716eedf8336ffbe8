import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A folder of real MMD files, which may not be redistributed. Tests that need them are skipped when it is not set. */
export const CORPUS = process.env.BUTAI_CORPUS ?? '';
export const hasCorpus = CORPUS !== '';

export const corpusPath = (path) => join(CORPUS, path);
export const corpusBytes = (path) => new Uint8Array(readFileSync(corpusPath(path)));
export const corpusJson = (path) => JSON.parse(readFileSync(corpusPath(path), 'utf8'));
