import wasmUrl from 'lindera-wasm-ipadic/lindera_wasm_bg.wasm?url';

export async function fetchKanjiDictionary(): Promise<Uint8Array> {
  const response = await fetch(wasmUrl);
  return new Uint8Array(await response.arrayBuffer());
}
