import * as z from 'zod/mini';
import { defineSettings } from '../../base/state/settings.ts';

/** Checked against `KEPT_MAPPINGS` where it is used, since the retargeter is loaded only with a glTF or BVH file. */
export const [useKeptSkeletons, changeKeptSkeletons] = defineSettings(z.object({ skeletons: z.optional(z.unknown()) }));
