import type { ReactNode } from 'react';
import { clipIdOf } from '../../../engine/document/project.ts';
import { hidesKeys } from '../../../engine/tools/edit/timeline-view.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAlone, useEditor } from '../../editor/state/editor.ts';
import { focusedActor, useFocus } from '../../editor/state/focus.ts';
import { actorShownAlone } from '../../editor/state/shown-alone.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './messages.ts';
import { clipName } from './names.ts';
import { stopPreview, usePreviewed } from './preview.ts';

/** A notice for when the viewport shows something other than the mix, or the timeline cannot show its keys. */
export function AloneNote(): ReactNode {
  useAlone();
  const chosen = useFocus(() => focusedActor()?.id);
  const showsKeys = useWorkspace(({ timeView }) => timeView !== 'clips');
  const isHidden = useEditor(({ timeline }) =>
    timeline.actors.some((actor) => actor.id === chosen && hidesKeys(actor)),
  );
  const previewed = usePreviewed((state) => state.clip);
  const name = useEditor(({ project }) => {
    const actor = actorShownAlone();
    const clip = previewed ?? (actor && clipIdOf(actor));
    return clip && clipName(project, clip);
  });
  if (!name && isHidden && showsKeys) {
    return (
      <div className="row viewport-note alone-note">
        <span className="clip" role="status">
          {t('clips.keysHidden')}
        </span>
        <CommandButton id="time.clips" />
      </div>
    );
  }
  if (!name) return null;
  return (
    <div className="row viewport-note alone-note">
      <span className="warning clip" role="status">
        {t(previewed ? 'clips.previewing' : 'clips.alone', { name })}
      </span>
      {previewed ? (
        <Button label={t('clips.stopPreview')} onClick={stopPreview} />
      ) : (
        <CommandButton id="time.clips" label={t('clips.backToMix')} />
      )}
    </div>
  );
}
