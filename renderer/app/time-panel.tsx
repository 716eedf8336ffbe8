import { type ReactNode, useRef } from 'react';
import { CommandButton } from '../commands/command-button.tsx';
import { useAlone } from '../editor/state/editor.ts';
import { useWorkspace } from '../editor/state/workspace.ts';
import { ClipsTools, ClipsView } from '../features/clips/clips-view.tsx';
import { EventRow } from '../features/dance-events/event-row.tsx';
import { FaceRows } from '../features/face-rows/face-rows.tsx';
import { FinishRow } from '../features/finish/finish-row.tsx';
import { Graph, GraphTools } from '../features/graph/graph.tsx';
import { FormationRow } from '../features/group/formation-row.tsx';
import { BarPosition, MusicRow, SnapButton } from '../features/music/music-row.tsx';
import { PhysicsBar } from '../features/physics/parts.tsx';
import { ShotRow } from '../features/shots/shot-row.tsx';
import { SingerRow } from '../features/singers/singer-row.tsx';
import { Timeline } from '../features/timeline/timeline.tsx';
import { TimelineTools } from '../features/timeline/timeline-tools.tsx';
import { Overview } from '../features/transport/overview.tsx';
import { Ruler } from '../features/transport/ruler.tsx';
import { Transport } from '../features/transport/transport.tsx';
import { PanelBoundary } from '../ui/panel-boundary.tsx';
import { t } from './messages.ts';
import { useCountedRows, useIsCrowded } from './time-rows.ts';

const VIEWS = {
  keys: { Body: Timeline, Tools: TimelineTools },
  graph: { Body: Graph, Tools: GraphTools },
  clips: { Body: ClipsView, Tools: ClipsTools },
};

/** The bottom panel: the transport, the ruler, and the rows that line up with it. */
export function TimePanel(): ReactNode {
  const name = useWorkspace(({ timeView }) => timeView);
  const isAlone = useAlone(({ actors }) => actors.length > 0);
  const { Body, Tools } = VIEWS[name];
  const [panel, isCrowded] = [useRef<HTMLDivElement>(null), useIsCrowded()];
  useCountedRows(panel);
  return (
    <div ref={panel} className="time-panel" data-alone={isAlone} data-crowded={isCrowded || undefined}>
      <Transport position={<BarPosition />} switches={<SnapButton />}>
        <span className="gap" />
        <CommandButton id="time.keys" label={t('app.keys')} />
        <CommandButton id="time.graph" label={t('app.graph')} />
        <CommandButton id="time.clips" label={t('app.clips')} />
      </Transport>
      <div className="time-strip ruler-strip">
        <div className="row corner">
          <Tools />
        </div>
        <div className="ruler-stack">
          <Ruler />
          <PhysicsBar />
        </div>
      </div>
      <MusicRow />
      <EventRow />
      <SingerRow />
      <FaceRows />
      <FormationRow />
      <FinishRow />
      <ShotRow />
      <div className="time-body">
        <PanelBoundary key={name}>
          <Body />
        </PanelBoundary>
      </div>
      <div className="time-strip overview-strip">
        <div />
        <Overview />
      </div>
    </div>
  );
}
