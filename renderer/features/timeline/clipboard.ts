import { countSelected } from '../../../engine/document/selection.ts';
import { decodeCopiedKeys, encodeCopiedKeys } from '../../../engine/tools/keys/copied-text.ts';
import { type CopiedKeys, copyKeys } from '../../../engine/tools/keys/copy-keys.ts';
import { toast } from '../../base/state/toasts.ts';
import { pastedText } from '../../commands/pasted-text.ts';
import { timelineState } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

/** A copy of more keys than this (about 10 MB of text) is not put on the system clipboard. */
const MAX_SHARED_KEYS = 100_000;

/** This window's own copy. `text` is set once the system clipboard has accepted it. */
let own: { readonly copied: CopiedKeys; text?: string } | undefined;

export function copySelected(): void {
  const state = timelineState();
  const copied = copyKeys(state);
  if (!copied) return;
  const copy: typeof own = { copied };
  own = copy;
  const count = countSelected(state.project, state.selection);
  toast(t(count > MAX_SHARED_KEYS ? 'timeline.copiedHere' : 'timeline.copied', { count }));
  if (count > MAX_SHARED_KEYS) return;
  const text = encodeCopiedKeys(copied);
  navigator.clipboard?.writeText(text).then(
    () => Object.assign(copy, { text }),
    () => undefined,
  );
}

/** Calls `use` with the system clipboard's keys, or else this window's copy. Synchronous where possible. */
export function withCopied(use: (copied: CopiedKeys) => void): void | Promise<void> {
  const finish = (text = ''): void => {
    const copied = (text === own?.text ? undefined : decodeCopiedKeys(text)) ?? own?.copied;
    if (copied) use(copied);
    else toast(t('timeline.nothingCopied'), 'warning');
  };
  // If our copy never reached the system clipboard, whatever is there is older.
  if (own && own.text === undefined) return finish();
  if (pastedText() !== undefined || !navigator.clipboard) return finish(pastedText());
  return navigator.clipboard.readText().then(finish, () => finish());
}
