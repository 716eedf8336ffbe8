import * as z from 'zod/mini';
import type { ActorId } from '../../../engine/document/project.ts';
import { readMorphs } from '../../../engine/tools/pose/pose-values.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { beginMorphing, keyAtOnce, keyNow, shownActor } from '../../editor/state/keying.ts';
import { pick } from '../../editor/state/picked.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';

export const MAX_LEAD_IN = 300;

export const [useFaceSettings, changeFaceSettings] = defineSettings(
  z.object({ faceLeadIn: z.catch(z.int().check(z.minimum(0), z.maximum(MAX_LEAD_IN)), 3) }),
);

/** Stops playback, and returns the parameters that every face edit takes. */
export function atPlayhead(actor: ActorId): { actor: ActorId; frame: number; leadIn: number } {
  return { actor, frame: clock.pause(), leadIn: useFaceSettings.getState().faceLeadIn };
}

/** Picks the morph and begins changing it. Each preview is given the weight as it was at the start. */
export function beginWeight(actor: ActorId, morph: number): Drag<(start: number) => number> {
  const { frame, leadIn } = atPlayhead(actor);
  const [start] = readMorphs(shownActor(actor), frame, [morph]);
  pick(actor, [], [morph]);
  return mapDrag(beginMorphing(actor, frame, start, leadIn), (change) => change(start.weight));
}

/** Keys the morphs at their current weights, with no lead-in. */
export function keyMorphs(actor: ActorId, indices: readonly number[]): void {
  const frame = clock.pause();
  const morphs = readMorphs(shownActor(actor), frame, indices);
  keyNow('pose.set', frame, { actor, frame, morphs });
}

export function applyExpression(actor: ActorId, name: string, additive: boolean): void {
  const at = atPlayhead(actor);
  keyAtOnce('expressions.apply', at.frame, { ...at, name, additive });
}

export function expressionNames(): string[] {
  return useEditor.getState().project.expressions?.map(({ name }) => name) ?? [];
}
