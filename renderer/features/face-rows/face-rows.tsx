import { type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode, useCallback } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { type FaceRow, NO_FACE } from '../../../engine/document/face.ts';
import { type Actor, findActor } from '../../../engine/document/project.ts';
import { blockAt } from '../../../engine/tools/face/arrange-blocks.ts';
import type { MenuEntry } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { shortcutOf } from '../../commands/shortcuts.ts';
import { useBeatSettings } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { useAlone, useEditor } from '../../editor/state/editor.ts';
import { expressionName } from '../../editor/state/expression-names.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { blocksOf, type RowAddress, showFaceRow, usePickedBlocks } from '../../editor/state/picked-blocks.ts';
import { usePreviewed, useToolPreview } from '../../editor/state/previewed.ts';
import { useTimeView, wheelOverRow } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { useRoom } from '../../ui/appearance.ts';
import { Canvas, type Size } from '../../ui/canvas.tsx';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { locator, onBlockPress, pickedIn, under, useBlockBox } from './block-pointer.ts';
import { stepToBlock } from './commands.ts';
import { t } from './messages.ts';
import { paintBlocks, paintOverBlocks } from './paint-blocks.ts';
import './face-rows.css';

const STILL_SOURCES = [useEditor, useToolPreview, useTimeView, usePickedBlocks, useBeatSettings];
const MOVING_SOURCES = [clock, useTimeView, useBlockBox];

/** More singers' rows than this would leave no room for the keys. The chosen model's is always among them. */
const MOST_SINGERS = 4;

const EDITING = [
  'blocks.copy',
  'blocks.paste',
  'blocks.split',
  'blocks.remove',
  'separator',
  'blocks.selectAll',
  'blocks.selectOnward',
  'separator',
] as const;
const MENUS: Readonly<Record<FaceRow, readonly MenuEntry[]>> = {
  syllables: [
    'syllables.retype',
    'syllables.add',
    ...EDITING,
    'lips.fromScore',
    'lips.fromLyrics',
    'lips.fromVoice',
    'lips.fromKeys',
  ],
  expressions: [...EDITING, 'face.toKeys'],
};

function describe({ face = NO_FACE }: Actor, row: FaceRow, at: number | undefined): string {
  const block = face[row][at ?? -1];
  if (!block) return t('blocks.row.none');
  const text = 'text' in block ? block.text || block.vowel : expressionName(block.expression);
  return t('blocks.row.block', { text, first: String(Math.round(block.start)), last: String(Math.round(block.end)) });
}

function Strip({ actor, row, label }: { actor: Actor; row: FaceRow; label: string }): ReactNode {
  const { id } = actor;
  const address: RowAddress = { actor: id, row };
  const first = usePickedBlocks(() => pickedIn(address).at(0));
  const count = actor.face?.[row].length ?? 0;
  const paintStill = useCallback(
    (context: CanvasRenderingContext2D, size: Size) => paintBlocks({ actor: id, row }, context, size),
    [id, row],
  );
  const paintMoving = useCallback(
    (context: CanvasRenderingContext2D, size: Size) => paintOverBlocks({ actor: id, row }, context, size),
    [id, row],
  );
  const onHover = (event: PointerEvent<HTMLElement>): void => {
    const { at, edge } = under(blocksOf(address), locator(event.currentTarget)(event));
    if (event.buttons === 0) event.currentTarget.style.cursor = edge ? 'ew-resize' : at < 0 ? '' : 'grab';
  };
  const onDoubleClick = (event: MouseEvent): void => {
    const isOnBlock = blockAt(blocksOf(address), locator(event.currentTarget)(event)) >= 0;
    if (row === 'syllables') runCommand(isOnBlock ? 'syllables.retype' : 'syllables.add');
  };
  // With keyboard focus, the row is a slider that steps through its blocks.
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[shortcutOf(event.nativeEvent)];
    if (!way || !isFocusedByKeyboard()) return;
    event.preventDefault();
    stepToBlock(address, pickedIn(address), way);
  };
  return (
    <section className="time-strip face-strip" aria-label={label}>
      <button type="button" className="row time-label face-label" onClick={() => showFaceRow(address)}>
        <span className="grow clip">{label}</span>
        {count > 0 && <span className="quiet">{count}</span>}
      </button>
      <WithContextMenu entries={MENUS[row]}>
        <div className="canvases">
          <Canvas paint={paintStill} sources={STILL_SOURCES} />
          <Canvas
            paint={paintMoving}
            sources={MOVING_SOURCES}
            onWheel={wheelOverRow}
            role="slider"
            tabIndex={0}
            data-stop
            aria-label={label}
            aria-valuemin={0}
            aria-valuemax={count}
            aria-valuenow={(first ?? -1) + 1}
            aria-valuetext={describe(actor, row, first)}
            onKeyDown={onKeyDown}
            onPointerDown={(press) => onBlockPress(address, press)}
            onPointerMove={onHover}
            onDoubleClick={onDoubleClick}
          />
        </div>
      </WithContextMenu>
    </section>
  );
}

/** Each singer's syllables, and in the Face workspace the chosen model's two rows even while they are empty. */
export function FaceRows(): ReactNode {
  const actors = usePreviewed((project) => project.actors);
  const { workspace } = useWorkspace();
  const focused = useFocus(({ actor }) => actor);
  // The rows are in scene time, which the timeline does not show while a clip is edited alone.
  const isAlone = useAlone(({ actors }) => actors.length > 0);
  const isLow = useRoom((room) => room.isLow);
  if (workspace === 'camera' || (workspace === 'motion' && isLow) || isAlone) return null;
  const own = workspace === 'face' ? findActor({ actors }, focused) : undefined;
  const singers = actors.filter((actor) => actor === own || actor.face?.syllables.length);
  const others = singers.filter(({ id }) => id !== focused).slice(0, MOST_SINGERS - 1);
  const labelOf = (actor: Actor, row: FaceRow): string =>
    singers.length > 1
      ? t('blocks.row.of', { row: t(`blocks.row.${row}`), name: actorName({ actors }, actor) })
      : t(`blocks.row.${row}`);
  return (
    <>
      {singers
        .filter((actor) => actor.id === focused || others.includes(actor))
        .map((actor) => (
          <Strip key={actor.id} actor={actor} row="syllables" label={labelOf(actor, 'syllables')} />
        ))}
      {own && <Strip actor={own} row="expressions" label={labelOf(own, 'expressions')} />}
    </>
  );
}
