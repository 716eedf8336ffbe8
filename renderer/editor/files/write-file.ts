import { safeStem } from '../../../formats/paths/safe-name.ts';
import { platform } from '../../base/platform/current-platform.ts';
import type { SaveTarget } from '../../base/platform/platform.ts';
import { toast } from '../../base/state/toasts.ts';
import { t } from './messages.ts';

export interface Output {
  readonly title: string;
  /** Without the extension. Untrusted: it may come from a downloaded file. */
  readonly name: string;
  readonly extension: string;
  readonly kind: string;
}

export function fileNameOf({ name, extension }: Pick<Output, 'name' | 'extension'>): string {
  return `${safeStem(name)}.${extension}`;
}

export function chooseOutput(output: Output): Promise<SaveTarget | undefined> {
  const filter = { label: output.kind, extensions: [output.extension] };
  return platform().chooseTarget({ title: output.title, name: fileNameOf(output), filter });
}

/** Asks before the window closes, and keeps the computer awake, until the work on the named file is done. */
export function whileExporting<Result>(
  name: string,
  work: () => Promise<Result>,
  detail = t('files.closeText'),
): Promise<Result> {
  const answers = { close: t('files.close'), stay: t('files.stay') };
  return platform().uninterrupted({ message: t('files.closeTitle', { name }), detail, ...answers }, work);
}

/** Asks for a path, then makes the bytes and writes them. Returns false if the user cancels. */
export async function writeFile(
  output: Output,
  make: () => Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>,
): Promise<boolean> {
  const target = await chooseOutput(output);
  if (!target) return false;
  await whileExporting(target.name, async () => target.write(await make()));
  toast(t('files.written', { name: target.name }));
  return true;
}
