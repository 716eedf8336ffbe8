import { useEffect } from 'react';
import type { Problem } from '../../../engine/document/problem.ts';
import type { ActorId } from '../../../engine/document/project.ts';
import { buriedProblems } from '../../../engine/files/checks/buried-dancers.ts';
import { risesToStand } from '../../../engine/files/checks/stand-on-stage.ts';
import { toast, withdrawOffer } from '../../base/state/toasts.ts';
import { defineCommands } from '../../commands/command.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { edit, history, useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

/** Without a dancer, it goes by the first who is buried. */
export function standOnStage(dancer?: ActorId): void {
  const [{ project }, { models }] = [history.committed, useAssets.getState()];
  const buried = dancer ?? buriedProblems(project, models)[0]?.actor;
  if (buried === undefined) toast(t('problems.nobodyBuried'));
  else edit('actor.stand', { rises: risesToStand(project, models, buried) });
}

/** A stage that hides its dancers spoils all later work, so the fix is offered as soon as that comes about. */
export function useStandOffer(problems: readonly Problem[]): void {
  const stage = problems.find(({ code }) => code === 'buried-in-stage')?.name;
  useEffect(() => {
    if (stage === undefined || history.position === 0) return;
    const offer = { label: t('problems.stand'), run: () => standOnStage() };
    toast(t('problems.buriedIn', { name: stage }), 'warning', offer);
    return () => withdrawOffer(offer);
  }, [stage]);
}

export const problemCommands = defineCommands({
  'stage.stand': {
    title: 'Stand the dancers on the stage',
    enabled: () => useEditor.getState().project.actors.length > 1,
    run: () => standOnStage(),
  },
});
