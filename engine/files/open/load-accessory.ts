import { InputError, naming } from '../../../formats/base/message.ts';
import { ambiguityWarnings } from '../../../formats/names/guess-code-page.ts';
import { readText } from '../../../formats/text/decode-text.ts';
import { readVac } from '../../../formats/x/read-vac.ts';
import { type InputFile, labelOfFile } from './input-file.ts';
import { type LoadOptions, loadModel } from './load-model.ts';
import { say } from './messages.ts';
import type { OpenedModel } from './opened.ts';

/** Loads the accessory that a .vac file names, along with its placement. */
export async function loadVac(file: InputFile, bytes: Uint8Array, options: LoadOptions): Promise<OpenedModel> {
  const vac = naming(labelOfFile(file), () => readVac(bytes));
  const target = await file.findAsset(vac.file);
  if (!target) throw new InputError(say('open.vacTarget', { name: vac.file }), labelOfFile(file));
  const asset = await loadModel(target, await target.read(), options);
  return { kind: 'model', name: file.name, asset, vac, warnings: ambiguityWarnings(readText(bytes)) };
}
