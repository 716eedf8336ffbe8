import { limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { commandsFor, defineCommands } from '../../commands/command.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { keyUnkeyed } from '../../editor/state/keying.ts';
import { markedRange } from '../../editor/state/marked-range.ts';
import { type PosedModel, posedModel } from '../../editor/state/picked.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import { PinTool } from './pin-tool.tsx';

/** In frames. */
const USUAL_PIN = 30;

function pin(posed: PosedModel): void {
  const frame = clock.pause();
  const offered = markedRange(useCorrection.getState().span?.range) ?? [
    frame,
    Math.min(LIMITS.frame, frame + USUAL_PIN),
  ];
  // The pin holds what is on screen, so a change that is not keyed yet is keyed first.
  keyUnkeyed();
  showTool((close) => <PinTool {...{ posed, offered, close }} />);
}

function repair(id: 'limbs.clear' | 'limbs.plant', { actor }: PosedModel): unknown {
  const { range } = usePlayback.getState();
  return runJob(id, { actor: actor.id, ranges: range && [range] });
}

const onLimbs = commandsFor(() => [posedModel()].find((posed) => posed && limbsOf(posed.model).length > 0));

export const limbCommands = defineCommands({
  'limbs.pin': onLimbs('Pin a hand or foot…', pin),
  'limbs.clear': onLimbs('Move the arms out of the body', (posed) => repair('limbs.clear', posed)),
  'limbs.plant': onLimbs('Plant the sliding feet', (posed) => repair('limbs.plant', posed)),
});

export const LIMB_COMMANDS = ['limbs.pin', 'limbs.clear', 'limbs.plant'] as const;
