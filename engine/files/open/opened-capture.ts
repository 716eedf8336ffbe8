import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import { say } from '../retarget/messages.ts';
import { frameCountOf } from '../retarget/play-nodes.ts';
import { recognise } from '../retarget/recognise.ts';
import type { Facts } from './describe-file.ts';
import { type InputFile, labelOfFile } from './input-file.ts';
import type { OpenedCapture } from './opened.ts';

/** Refuses a file whose animations, given by their numbers of frames, are too many or too long. */
export function checkAnimationLengths(frameCounts: readonly number[]): void {
  const { length } = frameCounts;
  if (length > LIMITS.animations)
    throw new InputError(say('retarget.tooMany', { count: length, limit: LIMITS.animations }));
  const count = frameCounts.reduce((sum, frames) => sum + frames, 0);
  if (count > LIMITS.capturedFrames)
    throw new InputError(say('retarget.tooLong', { count, limit: LIMITS.capturedFrames }));
}

export function openedCapture(
  file: InputFile,
  read: { capture: Capture; warnings: readonly Message[] },
): OpenedCapture {
  checkAnimationLengths(read.capture.animations.map(frameCountOf));
  return { kind: 'capture', name: file.name, label: labelOfFile(file), ...read };
}

export function captureFacts(capture: Capture): Facts {
  const { nodes, animations } = capture;
  return {
    nodes: nodes.length,
    animations: animations.map(({ name }, index) => name || String(index + 1)),
    lastFrames: animations.map((animation) => frameCountOf(animation) - 1),
    mapping: Object.entries(recognise(capture)).map(([role, node]) => `${role}: ${nodes[node].name}`),
  };
}
