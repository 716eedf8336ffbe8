import { Magnet } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type PointerEvent, type ReactNode, useEffect } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { FRAMES_PER_SECOND, lastFrameOfActor, type Project } from '../../../engine/document/project.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { dancersOf } from '../../../engine/tools/camera/framing/performance.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import type { MenuEntry } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { shortcutOf } from '../../commands/shortcuts.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useDanceEvents, useEventSettings } from '../../editor/state/dance-events.ts';
import { history, useAlone, useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { currentDancer, useFocus } from '../../editor/state/focus.ts';
import { frameOfX, panWithPointer, seekInPlace, useTimeView, wheelOverRow } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { useRoom } from '../../ui/appearance.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { offsetOf } from '../../ui/scale.ts';
import { EVENT_STEPS, stepToEvent } from './commands.ts';
import { accentNear, describeEvents } from './events-at.ts';
import { keepEventsFound } from './keep-found.ts';
import { t } from './messages.ts';
import { paintEvents, paintOverEvents, useHoveredFrame } from './paint-events.ts';
import './dance-events.css';

const STILL_SOURCES = [useDanceEvents, useTimeView, useFocus];
const MOVING_SOURCES = [clock, useTimeView, useHoveredFrame];
const MENU: readonly MenuEntry[] = [...EVENT_STEPS, 'separator', 'events.snap', 'time.eventRow'];

/** A shorter motion is a few poses, and gets no row. */
const SHORTEST_DANCE = 5 * FRAMES_PER_SECOND;

const hasDance = (project: Project, models: Models): boolean =>
  dancersOf(project, models).some((actor) => lastFrameOfActor(project, actor) >= SHORTEST_DANCE);

function frameUnder(event: PointerEvent): number {
  const frame = frameOfX(useTimeView.getState(), offsetOf(event)[0]);
  return accentNear(frame) ?? Math.max(0, Math.round(frame));
}

const HANDLERS: Omit<ComponentProps<typeof Canvas>, 'paint' | 'sources'> = {
  onWheel: wheelOverRow,
  onPointerDown: (press) => (press.button === 1 ? panWithPointer(press) : seekInPlace(frameUnder(press))),
  onPointerMove: (event) => useHoveredFrame.setState({ frame: frameUnder(event) }),
  onPointerLeave: () => useHoveredFrame.setState({ frame: undefined }),
  onKeyDown(event: KeyboardEvent) {
    const way = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[shortcutOf(event.nativeEvent)];
    if (!way || !isFocusedByKeyboard()) return;
    event.preventDefault();
    stepToEvent(way);
  },
};

/** With keyboard focus, the row is a slider that steps through its events. */
function Slider(): ReactNode {
  const frame = usePlayback((playback) => (playback.playing ? 0 : playback.frame));
  const last = useEditor(({ lastFrame }) => lastFrame);
  const isCurrent = useDanceEvents(({ current }) => current);
  return (
    <Canvas
      paint={paintOverEvents}
      sources={MOVING_SOURCES}
      role="slider"
      tabIndex={0}
      aria-label={t('events.name')}
      aria-valuemin={0}
      aria-valuemax={Math.max(frame, last)}
      aria-valuenow={frame}
      aria-valuetext={describeEvents(frame) ?? t('events.none')}
      data-ready={isCurrent}
      {...HANDLERS}
    />
  );
}

function EventStrip(): ReactNode {
  useFocus();
  const { models } = useAssets();
  const name = useEditor(({ project }) => {
    const dancer = currentDancer(project);
    return dancer && dancersOf(project, models).length > 1 ? actorName(project, dancer) : undefined;
  });
  return (
    <div className="time-strip event-strip">
      <div className="row time-label event-label">
        <span className="grow clip quiet">{name ? t('events.rowOf', { name }) : t('events.row')}</span>
        <CommandButton id="events.snap" icon={Magnet} look="bare" />
      </div>
      <WithContextMenu entries={MENU}>
        <div className="canvases">
          <Canvas paint={paintEvents} sources={STILL_SOURCES} />
          <Slider />
        </div>
      </WithContextMenu>
    </div>
  );
}

/** The current dancer's events. Where the row gives up its room, they can still be stepped and snapped to. */
export function EventRow(): ReactNode {
  const [{ models }, document] = [useAssets(), useDocumentCount()];
  // A drag's preview does not count, or the row would come and go under the pointer.
  const isDanced = useEditor(() => hasDance(history.committed.project, models));
  const isWanted = useEventSettings(({ eventRow }) => eventRow) && isDanced;
  useEffect(() => (isWanted ? keepEventsFound() : undefined), [isWanted, document]);
  const isFace = useWorkspace(({ workspace }) => workspace === 'face');
  const [isAlone, isLow] = [useAlone(({ actors }) => actors.length > 0), useRoom((room) => room.isLow)];
  return isWanted && !isFace && !isAlone && !isLow && <EventStrip />;
}
