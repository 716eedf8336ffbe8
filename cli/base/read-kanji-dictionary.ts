import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** A build has kanji.wasm beside its code. When run from source, the npm package's copy is used. */
export function readKanjiDictionary(): Promise<Uint8Array> {
  const carried = new URL('./kanji.wasm', import.meta.url);
  if (existsSync(carried)) return readFile(carried);
  return readFile(createRequire(import.meta.url).resolve('lindera-wasm-ipadic/lindera_wasm_bg.wasm'));
}
