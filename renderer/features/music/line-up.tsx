import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Project } from '../../../engine/document/project.ts';
import { sameDance } from '../../../engine/tools/camera/framing/performance.ts';
import { describeOffset, type SuggestedOffset } from '../../../engine/tools/line-up/suggest-offset.ts';
import { runTask } from '../../base/state/tasks.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { inDocument, inWorker } from '../../editor/jobs/jobs.ts';
import { currentSong } from '../../editor/sound/song.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history, useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { switchSubject } from '../../editor/state/focus.ts';
import { modelsForWorker } from '../../editor/workers/bare-models.ts';
import { t } from './messages.ts';

/** The last answer, and the revision that it was worked out for. */
export const useSuggestion = create<{ readonly project?: Project; readonly suggested?: SuggestedOffset }>(() => ({}));

useDocumentCount.subscribe(() => useSuggestion.setState({}, true));

const isSameShow = (a: Project | undefined, b: Project): boolean =>
  a !== undefined && a.sound === b.sound && sameDance(a, b);

/** The suggested offset, while it holds for the document and is not the song's offset already. */
export function offsetToUse(): number | undefined {
  const [{ project, suggested }, now] = [useSuggestion.getState(), history.committed.project];
  return isSameShow(project, now) && suggested?.offset !== (now.soundOffset ?? 0) ? suggested?.offset : undefined;
}

/** Changes nothing in the document. If the dance or the song changes meanwhile, it works the answer out again. */
export function suggestOffset(): Promise<void> {
  switchSubject({ subject: 'music' });
  return runTask(t('music.suggesting'), async (given) => {
    const control = inDocument(given);
    for (;;) {
      const { project } = history.committed;
      const song = (await currentSong())?.analysis;
      if (!song) return void (project.sound && toast(t('music.songMissing', { name: project.sound.name }), 'warning'));
      const models = modelsForWorker(project, useAssets.getState().models, 'dancers');
      const suggested = await inWorker(control, (worker, progress) =>
        worker.suggestOffset(project, models, song, progress),
      );
      if (isSameShow(project, history.committed.project)) return useSuggestion.setState({ project, suggested });
    }
  });
}

export function LineUp(): ReactNode {
  const { project, suggested } = useSuggestion();
  const holds = useEditor((state) => isSameShow(project, state.project));
  return (
    <>
      <div className="row spread">
        <CommandButton id="song.suggest" label={t('music.suggest')} />
        {holds && suggested && (
          <CommandButton
            id="song.useSuggestion"
            label={t('music.useSuggestion', { frame: String(suggested.offset) })}
          />
        )}
      </div>
      <p className={suggested?.confidence === 'sure' ? 'suggestion' : 'suggestion warning'} role="status">
        {holds && showMessage(describeOffset(suggested))}
      </p>
    </>
  );
}
