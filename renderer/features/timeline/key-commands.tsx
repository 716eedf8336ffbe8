import type { ClipId } from '../../../engine/document/clip.ts';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { partsOf, selectedTracks, selectionOf } from '../../../engine/document/selection.ts';
import { trackId } from '../../../engine/document/track.ts';
import { isGrouped, kindsWhere } from '../../../engine/document/track-kinds.ts';
import type { EditState } from '../../../engine/tools/edit/define-edit.ts';
import { CURVE_PRESETS } from '../../../engine/tools/keys/set-curves.ts';
import { pullAt } from '../../../engine/tools/look/focus-pulls.ts';
import { isIkOn, readMorphs } from '../../../engine/tools/pose/pose-values.ts';
import { labelOf } from '../../../engine/tools/registry.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { toast } from '../../base/state/toasts.ts';
import type { Command } from '../../commands/command.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, editing, history, timelineState } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { keyUnkeyed, shownActor } from '../../editor/state/keying.ts';
import { posedModel } from '../../editor/state/picked.ts';
import { keyCurrentView } from '../../editor/view/view.ts';
import { chosenRows, targetRows } from './chosen-rows.ts';
import { leavesOf } from './filter-rows.ts';
import { t } from './messages.ts';
import { MoveDialog, StretchDialog } from './move-dialogs.tsx';
import { onSelection } from './on-selection.ts';
import { type Row, rowHasKeys } from './rows.ts';
import { ScaleDialog, scalableKinds } from './scale-dialog.tsx';
import { activeRow } from './timeline-state.ts';

/** The row to key when none is chosen. A group has none, except an accessory's, which keys its placement, and the look's. */
function ownRows(row: Row | undefined): Row[] {
  if (row && isGrouped(row.subject)) return leavesOf([row]);
  return leavesOf(row && (!row.children || row.actor?.kind === 'accessory') ? [row] : []).slice(0, 1);
}

/** The edit that keys one row. In a mix it keys the value that plays, in whichever clip that must go. */
function keyingOf({
  index,
  ...place
}: NonNullable<Row['own']> & { clip: ClipId; frame: number }): (state: EditState) => EditState {
  const { frame, kind } = place;
  if (kind === 'focus') return editing('look.focus', { frame, pull: pullAt(history.committed.project, frame) });
  const actor = posedModel()?.actor.id;
  const played = actor !== undefined && place.clip !== SCENE_CLIP ? shownActor(actor, frame) : undefined;
  if (!played?.mix || actor === undefined) return editing('keys.set', place);
  if (kind === 'visibility')
    return editing('actor.show', { actor, frame, shown: played.sample({ kind, index: 0 }, frame).flags?.[0] !== 0 });
  if (index === undefined || kind === 'parent') return editing('keys.set', place);
  if (kind === 'ik') return editing('ik.key', { actor, frame, bones: [index], enabled: isIkOn(played, frame, index) });
  return editing('pose.set', {
    actor,
    frame,
    ...(kind === 'bone' ? { bones: [{ bone: index }] } : { morphs: readMorphs(played, frame, [index]) }),
  });
}

/** Keys any unkeyed changes; otherwise the view, or the chosen rows at their current values. */
function setKey(): void {
  const frame = clock.pause();
  const [chosen, active] = [chosenRows(), activeRow()];
  const rows = chosen.length > 0 ? chosen : ownRows(active);
  const { subject } = useFocus.getState();
  // A track of the scene may have no row until its first key.
  const unlisted = kindsWhere((kind) => kind.subject === subject && !isGrouped(subject)).slice(0, 1);
  const places =
    rows.length > 0
      ? rows.flatMap(({ clip, own }) => (own ? { clip, ...own, frame } : []))
      : unlisted.map((kind) => ({ clip: SCENE_CLIP, kind, name: '', id: trackId(kind), frame }));
  if (places.length > 0 ? places[0].kind === 'camera' : subject !== 'actor' && !isGrouped(subject)) keyCurrentView();
  else if (keyUnkeyed(frame)) return;
  else if (places.length === 0) toast(t('timeline.nothingToKey'));
  else {
    const runs = places.map((place) => keyingOf(place));
    history.apply(labelOf('keys.set'), (state) => {
      let last = state;
      const keyed = runs.flatMap((run) => {
        last = run(last);
        return partsOf(last.selection);
      });
      // Select only the keys of the clip that ends up open, since the others are not visible.
      return { project: last.project, selection: selectionOf(keyed.filter(({ clip }) => last.selection.has(clip))) };
    });
  }
}

/** Inserts keys that keep the motion. For a group, only on the tracks that have keys already. */
function insertKeys(): void {
  const rows = chosenRows().length === 0 && activeRow()?.children ? targetRows().filter(rowHasKeys) : targetRows();
  edit('keys.insert', { frame: clock.pause(), tracks: rows.flatMap(({ clip, own }) => (own ? { clip, ...own } : [])) });
}

function cleanKeys(): void {
  const { revision } = history;
  edit('keys.clean', {});
  if (history.revision === revision) toast(t('timeline.nothingIdle'));
}

function setCurves(title: string, preset: keyof typeof CURVE_PRESETS): Command {
  return onSelection(title, [], () => {
    const { project, selection } = timelineState();
    const curves = Array.from({ length: 6 }, () => [...CURVE_PRESETS[preset]]).flat();
    if (selectedTracks(project, selection).some(({ track }) => track.kind === 'bone' || track.kind === 'camera'))
      history.apply(labelOf('keys.curve'), editing('keys.pasteCurves', { curves }));
    else toast(t('timeline.noCurves'));
  });
}

function nudge(title: string, key: string, by: number): Command {
  return { ...onSelection(title, [key], () => edit('keys.shift', { by })), repeats: true };
}

async function askToScale(): Promise<void> {
  const kinds = scalableKinds();
  if (kinds.length === 0) return toast(t('timeline.noValues'));
  return showDialog((close) => <ScaleDialog kinds={kinds} close={close} />);
}

export const keyCommands = {
  'keys.set': { title: 'Set key', keys: ['Enter'], run: setKey },
  'keys.insert': { title: 'Insert a key that keeps the motion', keys: ['Shift+I', 'Insert'], run: insertKeys },
  'keys.delete': onSelection('Delete keys', ['Delete', 'Backspace'], () => edit('keys.delete', {})),
  'keys.clean': onSelection('Remove keys that change nothing', [], cleanKeys),
  'keys.earlier': nudge('Nudge keys earlier', 'Alt+ArrowLeft', -1),
  'keys.later': nudge('Nudge keys later', 'Alt+ArrowRight', 1),
  'keys.move': onSelection('Move or duplicate keys…', ['Mod+D'], () =>
    showDialog((close) => <MoveDialog close={close} />),
  ),
  'keys.stretch': onSelection('Stretch keys…', ['Shift+T'], () =>
    showDialog((close) => <StretchDialog close={close} />),
  ),
  'keys.reverse': onSelection('Reverse keys', [], () => edit('keys.reverse', {})),
  'keys.mirror': onSelection('Mirror keys', [], () => edit('keys.mirror', {})),
  'keys.scale': onSelection('Multiply and add…', ['R'], askToScale),
  'curves.linear': setCurves('Curve: linear', 'linear'),
  'curves.in': setCurves('Curve: ease in', 'in'),
  'curves.out': setCurves('Curve: ease out', 'out'),
  'curves.inOut': setCurves('Curve: ease in and out', 'inOut'),
  'curves.smooth': setCurves('Curve: smooth', 'smooth'),
} satisfies Record<string, Command>;
