import { Copy, Info, Pencil, Replace, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode, useLayoutEffect, useRef } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { findActor } from '../../../engine/document/project.ts';
import { isGrouped, kindsWhere } from '../../../engine/document/track-kinds.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { ClippedName } from '../../ui/clipped-name.tsx';
import { AccessoryPanel } from './accessory-panel.tsx';
import { CameraPanel } from './camera-panel.tsx';
import { t } from './messages.ts';
import { ModelPanel } from './model-panel.tsx';
import { PicturePanel } from './picture-panel.tsx';
import type { PoseTabs } from './pose-section.tsx';
import { SceneTrackPanel } from './scene-track-panel.tsx';
import './inspector.css';

interface InspectorProps {
  /** These go at the top, above a model's pose, and at the foot. */
  readonly lead?: ReactNode;
  readonly posing?: ReactNode;
  readonly children?: ReactNode;
  readonly poseTabs: PoseTabs;
}

export function Inspector({ lead, posing, poseTabs, children }: InspectorProps): ReactNode {
  const { subject, actor: id } = useFocus();
  const actor = useEditor(({ project }) => findActor(project, id));
  const name = useEditor(({ project }) => actor && actorName(project, actor));
  const panel = useRef<HTMLElement>(null);
  const about = subject === 'actor' ? id : subject;
  // Scroll back to the top when the subject changes. Doing so at once would lay the page out in the same task.
  useLayoutEffect(() => {
    if (about) requestAnimationFrame(() => panel.current?.scrollTo(0, 0));
  }, [about]);
  return (
    <aside ref={panel} className="inspector" aria-label={t('inspector.name')}>
      {lead}
      {subject === 'camera' ? (
        <CameraPanel />
      ) : (
        !isGrouped(subject) &&
        kindsWhere((kind) => kind.subject === subject).map((kind) => <SceneTrackPanel key={kind} kind={kind} />)
      )}
      {subject === 'picture' && <PicturePanel />}
      {subject === 'actor' && actor && (
        <Fragment key={actor.id}>
          <header className="row actor-header">
            <h2 className="grow clip" title={name}>
              <ClippedName name={name ?? ''} />
            </h2>
            <CommandButton id="actor.rename" icon={Pencil} look="bare" />
            <CommandButton id="actor.about" icon={Info} look="bare" />
            <CommandButton id="actor.replace" icon={Replace} look="bare" />
            <CommandButton id="actor.duplicate" icon={Copy} look="bare" />
            <CommandButton id="actor.remove" icon={Trash2} look="bare" />
          </header>
          {posing}
          {actor.kind === 'model' ? <ModelPanel actor={actor} tabs={poseTabs} /> : <AccessoryPanel actor={actor} />}
        </Fragment>
      )}
      {children}
    </aside>
  );
}
