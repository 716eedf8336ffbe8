import { ask as askHost } from '../../base/platform/host-client.ts';
import type { SaveTarget } from '../../base/platform/platform.ts';
import { ask } from '../../ui/modal.tsx';
import { t } from './messages.ts';

/** Asks before overwriting numbered images. The file dialog checks only the target's own name. */
export async function mayWriteNumbered(
  { path }: SaveTarget,
  numbers: { readonly first: number; readonly count: number },
): Promise<boolean> {
  const names = await askHost('numberedInTheWay', { path, ...numbers });
  if (names.length === 0) return true;
  const span = names.length === 1 ? names[0] : `${names[0]} – ${names.at(-1)}`;
  const text = t('document.numberedText', { number: names.length, names: span });
  return (await ask(t('document.numberedTitle'), text, { replace: t('document.numberedReplace') })) !== undefined;
}
