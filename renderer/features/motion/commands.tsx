import type { ClipId } from '../../../engine/document/clip.ts';
import { type Actor, clipOf, SCENE_CLIP } from '../../../engine/document/project.ts';
import { selectClips } from '../../../engine/document/selection.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { danceClips } from '../../../engine/tools/fit/stored-body.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { shownClip, timelineState, useEditor } from '../../editor/state/editor.ts';
import { currentModel, focusedActor } from '../../editor/state/focus.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import { FitTool } from './fit-tool.tsx';
import { t } from './messages.ts';
import { type ThinProps, ThinTool } from './thin-tool.tsx';

function subjectClip(): ClipId {
  const actor = focusedActor();
  return actor ? shownClip(actor) : SCENE_CLIP;
}

/** A command that reduces or smooths the selected keys, or all of the subject's keys if none are selected. */
function thinning(title: string, kind: ThinProps['kind']): Command {
  return {
    title,
    enabled: () =>
      useEditor.getState().selection.size > 0 || clipOf(useEditor.getState().project, subjectClip()).tracks.size > 0,
    run() {
      const [{ project, selection }, clip] = [timelineState(), subjectClip()];
      const name = clip === SCENE_CLIP ? t('motion.theCamera') : clipOf(project, clip).name || t('motion.theMotion');
      const keys = selection.size > 0 ? selection : selectClips(project, [clip]);
      const scope = selection.size > 0 ? t('motion.onSelected') : t('motion.onAll', { name });
      return showTool((close) => <ThinTool {...{ kind, keys, scope, close }} />);
    },
  };
}

/** The chosen model, if it has bone keys. */
function dancing(): { actor: Actor; model: Model } | undefined {
  const { project } = useEditor.getState();
  const actor = currentModel(project);
  const model = modelOf(useAssets.getState().models, actor);
  const hasBones = actor && danceClips(project, actor).length > 0;
  return actor && model && hasBones ? { actor, model } : undefined;
}

const onDance = commandsFor(dancing);

export const motionCommands = defineCommands({
  'keys.reduce': thinning('Reduce keys…', 'reduce'),
  'keys.smooth': thinning('Smooth jitter…', 'smooth'),
  'motion.fit': onDance('Fit the motion to the model…', (dancer) =>
    showTool((close) => <FitTool id={dancer.actor.id} close={close} />),
  ),
  'motion.inPlace': onDance('Keep the motion in place', ({ actor }) => runJob('motion.inPlace', { actor: actor.id })),
  'motion.legsToIk': onDance('Convert the legs to IK', ({ actor }) =>
    runJob('motion.legs', { actor: actor.id, to: 'ik' }),
  ),
  'motion.legsToRotations': onDance('Convert the legs to rotation keys', ({ actor }) =>
    runJob('motion.legs', { actor: actor.id, to: 'rotations' }),
  ),
});

export const THIN_COMMANDS = ['keys.reduce', 'keys.smooth'] as const;
export const BODY_COMMANDS = ['motion.fit', 'motion.inPlace', 'motion.legsToIk', 'motion.legsToRotations'] as const;
