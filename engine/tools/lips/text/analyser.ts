/** Gives the bytes of `lindera-wasm-ipadic/lindera_wasm_bg.wasm`, which only the caller knows how to read. */
export type ReadKanjiDictionary = () => Promise<Uint8Array>;

/** Splits Japanese into words, which together are the whole text. A known word has its reading in katakana. */
export type Analyser = (text: string) => { readonly text: string; readonly reading?: string }[];

const IPADIC_READING = 7;

let loading: Promise<Analyser> | undefined;

/** Loads the analyser once. A failed load is tried again at the next call. */
export function loadAnalyser(read: ReadKanjiDictionary): Promise<Analyser> {
  loading ??= startAnalyser(read).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function startAnalyser(read: ReadKanjiDictionary): Promise<Analyser> {
  const [{ default: start, TokenizerBuilder }, bytes] = await Promise.all([import('lindera-wasm-ipadic'), read()]);
  await start({ module_or_path: bytes });
  const builder = new TokenizerBuilder();
  builder.setDictionary('embedded://ipadic');
  const tokenizer = builder.build();
  return (text) =>
    (tokenizer.tokenize(text) as Map<string, unknown>[]).map((token) => ({
      text: token.get('text') as string,
      reading: (token.get('details') as string[])[IPADIC_READING],
    }));
}
