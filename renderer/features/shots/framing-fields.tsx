import { AlignCenterVertical, AlignEndVertical, AlignStartVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { HEIGHTS, SIDES, SIZES, type SubjectPart } from '../../../engine/document/shot-facts.ts';
import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { runCommand, useCommand } from '../../commands/registry.ts';
import { showShortcut } from '../../commands/shortcuts.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { optionsOf, Select } from '../../ui/fields.tsx';
import { WhoField } from './fields.tsx';
import { reframe } from './frame-commands.ts';
import { t } from './messages.ts';
import { isFilmed } from './on-shot.tsx';
import { useShotSettings } from './shot-state.ts';
import { anglesOf, shownSubject } from './shot-subject.ts';

const BUTTONS = ['eyes', ...SIZES, 'feet', 'leftHand', 'rightHand', 'hands', 'bone'] as const;

/** The accessible name is the command's title, since the workspace switcher also has a "Face" button. */
function FrameButton({ part, isShown }: { part: SubjectPart; isShown: boolean }): ReactNode {
  const { title, keys } = useCommand(`frame.${part}`);
  return (
    <button
      type="button"
      className="button"
      aria-label={title}
      aria-pressed={isShown}
      title={keys.length > 0 ? `${title} (${showShortcut(keys[0])})` : title}
      onClick={() => runCommand(`frame.${part}`)}
    >
      {part === 'bone' ? t('shots.boneButton') : t(`shots.${part}`)}
    </button>
  );
}

/** Shows a shot's subject. Changing any of the fields frames the shot again. */
export function FramingFields({ shot }: { shot: Shot }): ReactNode {
  useShotReviews(({ reviews }) => reviews);
  useShotSettings();
  const angles = anglesOf(shot);
  const subject = isFilmed() ? shownSubject(shot) : undefined;
  return (
    <>
      <WhoField who={subject?.dancers ?? []} onChange={(dancers) => reframe({ dancers })} />
      <div className="shot-buttons" role="toolbar" aria-label={t('shots.frame')}>
        {BUTTONS.map((part) => (
          <FrameButton key={part} part={part} isShown={part === subject?.part} />
        ))}
      </div>
      <div className="row shot-angles">
        <CommandButton id="frame.left" icon={AlignStartVertical} />
        <CommandButton id="frame.centre" icon={AlignCenterVertical} />
        <CommandButton id="frame.right" icon={AlignEndVertical} />
        <Select
          label={t('shots.side')}
          value={angles.side}
          options={optionsOf(SIDES, (side) => t(`shots.side.${side}`))}
          onChange={(side) => reframe({}, { side })}
        />
        <Select
          label={t('shots.height')}
          value={angles.height}
          options={optionsOf(HEIGHTS, (height) => t(`shots.height.${height}`))}
          onChange={(height) => reframe({}, { height })}
        />
      </div>
    </>
  );
}
