import { type ReactNode, useContext, useSyncExternalStore } from 'react';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { runCommand, subscribeToCommands } from '../../commands/registry.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { PictureMode } from '../../editor/view/picture-canvas.tsx';
import { secondPictureRef } from '../../editor/view/picture-sources.ts';
import { useSplit } from '../../editor/view/split-view.ts';
import { t } from './messages.ts';
import { Frustum, Path } from './path-overlay.tsx';
import { showsInset, showsPath } from './path-scene.ts';
import './path.css';

const insetRef = secondPictureRef('shot');

/**
 * In the free view: the camera's path, frustum and handles, and the shot in an inset. Beside the shot, the frustum is
 * drawn even without the path.
 */
export function PathOverlay(): ReactNode {
  const [path, inset] = [
    useSyncExternalStore(subscribeToCommands, showsPath),
    useSyncExternalStore(subscribeToCommands, showsInset),
  ];
  const isSplit = useSplit(({ viewSplit }) => viewSplit);
  if (useContext(PictureMode) === 'shot') return null;
  return (
    <>
      {path ? <Path /> : isSplit && <Frustum />}
      {inset && (
        <button
          type="button"
          className="shot-inset"
          aria-label={t('viewport.inset')}
          title={t('viewport.inset')}
          onPointerDown={(press) => press.stopPropagation()}
          onClick={() => runCommand('view.shot')}
        >
          <canvas ref={insetRef} data-testid="inset" />
        </button>
      )}
    </>
  );
}

export function PathTools(): ReactNode {
  const isOffered = useEditor(({ project }) => hasCamera(project));
  const isCamera = useWorkspace(({ workspace }) => workspace === 'camera');
  return isOffered && isCamera && <CommandButton id="path.show" label={t('viewport.cameraPathButton')} />;
}

/** The row of buttons under the viewport's toolbar, while the path is shown. */
export function PathBar(): ReactNode {
  return (
    useSyncExternalStore(subscribeToCommands, showsPath) && (
      <div className="row path-bar">
        <CommandButton id="path.fit" label={t('viewport.pathFit')} />
        <CommandButton id="path.all" label={t('viewport.pathAll')} />
        <CommandButton id="path.inset" label={t('viewport.pathInset')} />
        <span className="gap" />
        <CommandButton id="path.smooth" label={t('viewport.pathSmooth')} />
        <CommandButton id="path.even" label={t('viewport.pathEven')} />
      </div>
    )
  );
}
