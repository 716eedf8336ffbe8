import { create } from 'zustand';
import { copyCurves } from '../../../engine/tools/keys/paste-curves.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { toast } from '../../base/state/toasts.ts';
import type { Command } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, history, timelineState } from '../../editor/state/editor.ts';
import { focusedActor } from '../../editor/state/focus.ts';
import { chosenRows } from './chosen-rows.ts';
import { copySelected, withCopied } from './clipboard.ts';
import { t } from './messages.ts';
import { onSelection } from './on-selection.ts';
import { activeRow } from './timeline-state.ts';

const useCurves = create<{ curves?: readonly number[] }>(() => ({}));
commandsRead(useCurves);

function paste(how: Pick<EditParams<'keys.paste'>, 'mirrored' | 'onto' | 'mode'> = {}): unknown {
  const place = { frame: clock.pause(), actor: focusedActor()?.id };
  return withCopied((copied) => edit('keys.paste', { copied, ...place, ...how }));
}

function pasteOnto(): unknown {
  const chosen = chosenRows();
  const own = (chosen.length === 1 ? chosen[0] : activeRow())?.own;
  if (own?.kind === 'bone' || own?.kind === 'morph') return paste({ onto: { kind: own.kind, name: own.name } });
  return toast(t('timeline.chooseBone'), 'warning');
}

function copyCurvesOfSelection(): void {
  const curves = copyCurves(timelineState());
  if (curves) useCurves.setState({ curves });
  toast(t(curves ? 'timeline.curvesCopied' : 'timeline.noCurves'));
}

export const clipboardCommands = {
  'keys.copy': onSelection('Copy keys', ['Mod+C'], copySelected),
  'keys.cut': onSelection('Cut keys', ['Mod+X'], () => {
    copySelected();
    edit('keys.delete', {});
  }),
  'keys.paste': { title: 'Paste keys at the playhead', keys: ['Mod+V'], run: () => paste() },
  'keys.pasteMerged': { title: 'Paste keys and merge', run: () => paste({ mode: 'merge' }) },
  'keys.pastePushing': { title: 'Paste keys and push later ones', run: () => paste({ mode: 'push' }) },
  'keys.pasteMirrored': { title: 'Paste keys mirrored', keys: ['Mod+Shift+V'], run: () => paste({ mirrored: true }) },
  'keys.pasteOnto': { title: 'Paste keys onto the chosen bone or morph', keys: ['F'], run: pasteOnto },
  'curves.copy': onSelection('Copy curves', [], copyCurvesOfSelection),
  'curves.paste': {
    title: 'Paste curves',
    enabled: () => history.state.selection.size > 0 && useCurves.getState().curves !== undefined,
    run: () => edit('keys.pasteCurves', { curves: useCurves.getState().curves ?? [] }),
  },
} satisfies Record<string, Command>;
