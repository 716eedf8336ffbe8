import type { ReactNode } from 'react';
import { hasBlocks } from '../../engine/document/face.ts';
import { hasCamera } from '../../engine/playback/scene/shots.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useEditor } from '../editor/state/editor.ts';
import { useFullScreen } from '../editor/state/full-screen.ts';
import { useWorkspace, WORKSPACES } from '../editor/state/workspace.ts';
import { PathBar, PathOverlay, PathTools } from '../features/camera-path/path-parts.tsx';
import { AloneNote } from '../features/clips/alone-note.tsx';
import { StripOverlay } from '../features/clips/strip-overlay.tsx';
import { FinishOverlay, TitleOverlay } from '../features/finish/finish-overlay.tsx';
import { FormationOverlay } from '../features/group/formation-overlay.tsx';
import { useForming } from '../features/group/formation-state.ts';
import { LightOverlay } from '../features/light/light-overlay.tsx';
import { SpotlightOverlay } from '../features/look/spotlight-overlay.tsx';
import { DropZone } from '../features/open/drop-zone.tsx';
import { Welcome } from '../features/open/welcome.tsx';
import { PhysicsOverlay, PhysicsTools } from '../features/physics/parts.tsx';
import { PilotBar, PilotOverlay, PilotTools } from '../features/pilot/pilot-parts.tsx';
import { PoseOverlay } from '../features/posing/pose-overlay.tsx';
import { PoseTools } from '../features/posing/pose-tools.tsx';
import { DocumentStatus } from '../features/project/document-status.tsx';
import { ReferenceVideo } from '../features/reference/reference-video.tsx';
import { FramingTools } from '../features/shots/framing-tools.tsx';
import { SubjectHandle } from '../features/shots/subject-handle.tsx';
import { Viewport } from '../features/viewport/viewport.tsx';
import { useRoom } from '../ui/appearance.ts';
import { Details } from './details.tsx';
import { Frame } from './frame.tsx';
import { MenuBar } from './menu-bar.tsx';
import { t } from './messages.ts';
import { Overlays } from './overlays.tsx';
import { Side } from './side.tsx';
import { type Pane, Split } from './split.tsx';
import { StatusBar } from './status-bar.tsx';
import { TimePanel } from './time-panel.tsx';
import { useHasManyRows } from './time-rows.ts';
import './app.css';

function PictureOverlays(): ReactNode {
  const isPosing = useWorkspace(({ workspace }) => workspace === 'motion');
  const isForming = useForming(({ isOpen }) => isOpen);
  const isMixing = useWorkspace(({ timeView }) => timeView === 'clips');
  return (
    <>
      <FinishOverlay />
      <PhysicsOverlay />
      {isPosing && !isForming && <PoseOverlay />}
      {isMixing && <StripOverlay />}
      <PathOverlay />
      <SubjectHandle />
      <PilotOverlay />
      <LightOverlay />
      <SpotlightOverlay />
      <FormationOverlay />
      <TitleOverlay />
    </>
  );
}

/** Arranging formations hides the bones, and needs the room of their buttons. */
function PosingTools(): ReactNode {
  return !useForming(({ isOpen }) => isOpen) && <PoseTools />;
}

/** Full screen shows the picture alone. */
function InWindow({ children }: { children: ReactNode }): ReactNode {
  return !useFullScreen() && children;
}

function Top(): ReactNode {
  const isNarrow = useRoom((room) => room.isNarrow);
  const stage = (
    <main className="stage">
      <Viewport
        note={<AloneNote />}
        tools={
          <>
            <PathTools />
            <PilotTools />
            <PhysicsTools />
            <PosingTools />
            <FramingTools />
          </>
        }
        bar={
          <>
            <PathBar />
            <PilotBar />
          </>
        }
        overlay={<PictureOverlays />}
        behind={
          <InWindow>
            <ReferenceVideo place="behind" />
          </InWindow>
        }
        beside={<ReferenceVideo place="beside" />}
      />
      <Welcome />
    </main>
  );
  const panes: Pane[] = [
    { id: 'side', content: <Side />, defaultSize: isNarrow ? 164 : 230, minSize: 160, maxSize: '35%' },
    { id: 'stage', content: stage, minSize: 240 },
    { id: 'inspector', content: <Details />, defaultSize: isNarrow ? 270 : 292, minSize: 260, maxSize: '40%' },
  ];
  return <Split id="top" orientation="horizontal" panes={panes} />;
}

/** The height in pixels of the time panel with the song, the shots and six rows of keys. */
const FULL_TIME_PANEL = 302;
/** With every row showing, and five rows of keys. */
const CROWDED_TIME_PANEL = 352;
/** In a low window it has thinner bars, and four rows of keys. */
const LOW_TIME_PANEL = { full: 208, plain: 182 };

/** Separate from `App`, so that rendering this again does not render the panels again. */
function Body({ top, time }: Record<'top' | 'time', ReactNode>): ReactNode {
  const isFace = useWorkspace(({ workspace }) => workspace === 'face');
  const isFull = useEditor(({ project }) =>
    project.sound ? isFace || hasCamera(project) : project.actors.some(({ face }) => hasBlocks(face)),
  );
  const [isLow, hasMany] = [useRoom((room) => room.isLow), useHasManyRows()];
  const usualSize = isLow ? LOW_TIME_PANEL[isFull ? 'full' : 'plain'] : isFull ? FULL_TIME_PANEL : 0;
  const wantedSize = hasMany ? CROWDED_TIME_PANEL : usualSize;
  const panes: Pane[] = [
    { id: 'top', content: top, minSize: 160 },
    { id: 'time', content: time, defaultSize: '36%', minSize: 110, wantedSize, wantedLimit: hasMany ? 53 : 50 },
  ];
  return <Split id="window" orientation="vertical" panes={panes} />;
}

export function App(): ReactNode {
  return (
    <Frame>
      <MenuBar>
        {WORKSPACES.map((workspace) => (
          <CommandButton key={workspace} id={`workspace.${workspace}`} label={t(`app.${workspace}`)} />
        ))}
      </MenuBar>
      <div className="app-body">
        <Body top={<Top />} time={<TimePanel />} />
      </div>
      <StatusBar>
        <DocumentStatus />
      </StatusBar>
      <DropZone />
      <Overlays />
    </Frame>
  );
}
