import { ListTree, PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import { useCommand } from '../../commands/registry.ts';
import { usePosedModel } from '../../editor/state/pose-tab.ts';
import { BoneSearch } from './bone-search.tsx';
import { Figure } from './figure.tsx';
import { spotsOf } from './figure-layout.ts';
import './bone-picker.css';

/** A prop or a stage may have a bone or two with a body's names, such as センター, and gets no figure. */
const FEWEST_SPOTS = 5;

export function BonesTab(): ReactNode {
  const [posed, { checked: showsFigure }] = [usePosedModel(), useCommand('pose.figure')];
  if (!posed) return null;
  const hasBody = spotsOf(posed.model).length >= FEWEST_SPOTS;
  return (
    <>
      <div className="row bone-tools">
        <BoneSearch posed={posed} />
        <CommandButton id="pose.pickChildren" icon={ListTree} look="bare" />
        {hasBody && <CommandButton id="pose.figure" icon={PersonStanding} look="bare" />}
      </div>
      {hasBody && showsFigure && <Figure posed={posed} />}
    </>
  );
}
