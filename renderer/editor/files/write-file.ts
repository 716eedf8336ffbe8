import { platform } from '../../base/platform/current-platform.ts';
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
  const stem = name
    .replace(/[\p{Cc}\\/:*?"<>|]/gu, '_')
    .replace(/^[.\s]+/, '')
    // Windows keeps these names for devices, whatever the extension.
    .replace(/^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?=$|\.)/i, '$1_');
  return `${stem.slice(0, 60) || 'Butai'}.${extension}`;
}

/** Asks for a path, then makes the bytes and writes them. Returns false if the user cancels. */
export async function writeFile(
  output: Output,
  make: () => Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>,
): Promise<boolean> {
  const filter = { label: output.kind, extensions: [output.extension] };
  const target = await platform().chooseTarget({ title: output.title, name: fileNameOf(output), filter });
  if (!target) return false;
  await target.write(await make());
  toast(t('files.written', { name: target.name }));
  return true;
}
