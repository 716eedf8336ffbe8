import { SlidersHorizontal, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../engine/document/problem.ts';
import { findActor } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { type Limb, limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import { isIkOn } from '../../../engine/tools/pose/pose-values.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { runCommand } from '../../commands/registry.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { history } from '../../editor/state/editor.ts';
import { shownActor } from '../../editor/state/keying.ts';
import { pick } from '../../editor/state/picked.ts';
import { enterWorkspace, useCorrection } from '../../editor/state/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { jumpTo } from './fixes.ts';
import { t } from './messages.ts';

/** In frames. A span's fades lie beside the fault, so that all of the fault is corrected in full. */
const FADE = 8;

const rangeOf = ({ frame = 0, last = frame }: Problem): FrameRange => [frame, last];

function limbOf({ actor, name }: Problem): Limb | undefined {
  const model = modelOf(useAssets.getState().models, findActor(history.committed.project, actor));
  return model && limbsOf(model).find(({ end }) => model.bones[end].name === name);
}

function fix(problems: readonly Problem[]): unknown {
  const [{ code, actor = '' }] = problems;
  const ranges = problems.map(rangeOf);
  const side = problems.length > 1 ? undefined : limbOf(problems[0])?.side === 0 ? 0 : 1;
  return runJob(code === 'foot-slides' ? 'limbs.plant' : 'limbs.clear', { actor, ranges, side });
}

/** Opens Span on the fault, with the hand or foot picked and ready to be dragged. */
function correct(problem: Problem): void {
  const [limb, [first, last], { actor }] = [limbOf(problem), rangeOf(problem), problem];
  if (!limb || !actor) return;
  jumpTo(problem);
  enterWorkspace('motion');
  clock.seek(Math.round((first + last) / 2));
  pick(actor, [limb.goal >= 0 && isIkOn(shownActor(actor), clock.frame, limb.goal) ? limb.goal : limb.end]);
  const fadeIn = Math.min(FADE, first);
  useCorrection.setState({ span: { range: [first - fadeIn, last + FADE], fadeIn, fadeOut: FADE } });
  runCommand('pose.moveTool');
}

/** The spans that share a line of Problems. Each leads to its frames, and can be fixed or opened in Span. */
export function SpanProblems({ problems }: { problems: readonly Problem[] }): ReactNode {
  return (
    <>
      <div className="row wrap fixes">
        <Button label={t(problems.length > 1 ? 'problems.fixAll' : 'problems.fix')} onClick={() => fix(problems)} />
      </div>
      <ul className="problem-shots">
        {problems.map((problem) => {
          const [first, last] = rangeOf(problem);
          const span = t(limbOf(problem)?.side === 0 ? 'problems.leftSpan' : 'problems.rightSpan', {
            first: `${first}`,
            last: `${last}`,
          });
          return (
            <li key={`${problem.name} ${first}`} className="row">
              <button
                type="button"
                className="list-item grow"
                title={showMessage(problem.message)}
                onClick={() => jumpTo({ ...problem, frame: Math.round((first + last) / 2) })}
              >
                <span className="grow clip">{span}</span>
              </button>
              <Button
                label={t('problems.fixSpan', { span })}
                icon={Wrench}
                look="bare"
                onClick={() => fix([problem])}
              />
              <Button
                label={t('problems.correctSpan', { span })}
                icon={SlidersHorizontal}
                look="bare"
                onClick={() => correct(problem)}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
