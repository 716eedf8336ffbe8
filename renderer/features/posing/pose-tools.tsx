import { Bone, Focus, Ghost, Magnet, MousePointer2, Move, Rotate3d, Scaling, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import { runCommand, useCommand } from '../../commands/registry.ts';
import { optionsOf, Select } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { AXIS_SPACES, usePoseSettings } from './pose-settings.ts';

export function PoseTools(): ReactNode {
  const hasHandles = useCommand('pose.moveTool').enabled;
  const { enabled: isModel, checked: isWhole } = useCommand('pose.whole');
  const axes = usePoseSettings(({ poseAxes }) => poseAxes);
  return (
    <>
      {hasHandles && (
        <>
          <span className="gap" />
          {isModel && <CommandButton id="pose.whole" label={t('viewport.whole')} />}
          {!isWhole && <CommandButton id="pose.selectTool" icon={MousePointer2} />}
          <CommandButton id="pose.rotateTool" icon={Rotate3d} />
          <CommandButton id="pose.moveTool" icon={Move} />
          {isWhole && <CommandButton id="pose.scaleTool" icon={Scaling} />}
          <Select
            label={t('viewport.axes')}
            value={axes}
            options={optionsOf(AXIS_SPACES, (value) => t(`viewport.${value}`))}
            onChange={(space) => runCommand(`pose.${space}Axes`)}
          />
          <CommandButton id="pose.snap" icon={Magnet} />
          <span className="gap" />
          <CommandButton id="pose.look" icon={Focus} />
          {!isWhole && (
            <>
              <CommandButton id="pose.markers" icon={Bone} />
              <CommandButton id="pose.path" icon={Spline} />
              <CommandButton id="pose.ghosts" icon={Ghost} />
            </>
          )}
        </>
      )}
      <span className="gap" />
      <CommandButton id="span.toggle" label={t('viewport.span')} />
    </>
  );
}
