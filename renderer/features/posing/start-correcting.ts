import type { FrameRange } from '../../../engine/document/ranges.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { frameInSpan } from '../../editor/state/blending.ts';
import { clock } from '../../editor/state/clock.ts';
import { markedRange } from '../../editor/state/marked-range.ts';
import { useCorrection } from '../../editor/state/workspace.ts';

/** In frames. */
const USUAL_REACH = 30;
const USUAL_FADE = 10;

/** Starts a correction span: the loop range, the selected keys, or two seconds around the playhead. */
export function startCorrecting(): void {
  const now = clock.pause();
  const around: FrameRange = [Math.max(0, now - USUAL_REACH), Math.min(LIMITS.frame, now + USUAL_REACH)];
  const range = markedRange() ?? around;
  const fade = Math.min(USUAL_FADE, Math.floor((range[1] - range[0]) / 4));
  const span = { range, fadeIn: range[0] === 0 ? 0 : fade, fadeOut: fade };
  useCorrection.setState({ span });
  frameInSpan();
}
