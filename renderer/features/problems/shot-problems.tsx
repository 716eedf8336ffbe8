import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../engine/document/problem.ts';
import { SHOT_FAULTS } from '../../../engine/document/shot-facts.ts';
import { shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { usePlayback } from '../../editor/state/clock.ts';
import { editAll, editing, useEditor } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { jumpTo } from './fixes.ts';
import { t } from './messages.ts';

function mark(problems: readonly Problem[], intended: boolean): void {
  const runs = SHOT_FAULTS.map((code) => {
    const frames = problems.flatMap((problem) => (problem.code === code ? (problem.frame ?? []) : []));
    return editing('shots.intend', { frames, code, intended });
  });
  editAll('shots.intend', runs);
}

/** The shots that share a line of Problems. Each leads to its first faulty frame, and can be marked as intended. */
export function ShotProblems({ problems }: { problems: readonly Problem[] }): ReactNode {
  const shots = useEditor(({ project }) => shotsOf(project));
  const here = usePlayback(({ frame }) => shotAt(shots, frame));
  const [{ harmless: isMarked = false, code }] = problems;
  const isHere = ({ frame = 0 }: Problem): boolean => shotAt(shots, frame) === here;
  return (
    <>
      <div className="row wrap fixes">
        {!isMarked && code === 'subject-cropped' && <CommandButton id="camera.fit" label={t('problems.fit')} />}
        {!isMarked && problems.some(isHere) && <CommandButton id="shot.take" />}
        {problems.length > 1 && (
          <Button
            label={t(isMarked ? 'problems.unmarkAll' : 'problems.markAll')}
            onClick={() => mark(problems, !isMarked)}
          />
        )}
      </div>
      <ul className="problem-shots">
        {problems.map((problem) => {
          const { index, name } = shotAt(shots, problem.frame ?? 0);
          const title = t('problems.shot', { number: index + 1 });
          return (
            <li key={`${problem.code} ${problem.frame}`} className="row">
              <button
                type="button"
                className="list-item grow"
                aria-current={isHere(problem)}
                title={showMessage(problem.message)}
                onClick={() => jumpTo(problem)}
              >
                <span className="grow clip">
                  {title} {name}
                </span>
                <span className="quiet">{problem.frame}</span>
              </button>
              <Button
                label={t(isMarked ? 'problems.unmark' : 'problems.mark', { shot: title })}
                icon={isMarked ? Undo2 : Check}
                look="bare"
                onClick={() => mark([problem], !isMarked)}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
