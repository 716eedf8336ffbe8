import { z } from 'zod';
import { LIMITS } from '../../formats/limits.ts';
import type { FrameRange } from '../document/ranges.ts';
import { frameParam } from '../edits/edit.ts';

/** How the project was being looked at. Keys beyond these are free JSON, and are kept. */
export interface ProjectView {
  readonly frame: number;
  readonly loop?: FrameRange;
  readonly workspace?: string;
  readonly [key: string]: unknown;
}

const LOOP = z.tuple([frameParam, frameParam]).refine(([first, last]) => first <= last);

/** No view is worth refusing a project for. */
export const VIEW: z.ZodType<ProjectView> = z
  .looseObject({
    frame: z.number().min(0).max(LIMITS.frame).catch(0),
    loop: LOOP.optional().catch(undefined),
    workspace: z.string().optional().catch(undefined),
  })
  .catch({ frame: 0 });
