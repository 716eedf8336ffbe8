import * as z from 'zod/mini';
import { RENDER_FORMATS, VIDEO_RATES } from '../../../engine/files/export/render-job.ts';
import { defineSettings } from '../../base/state/settings.ts';

export const [useVideoSettings, changeVideoSettings] = defineSettings(
  z.object({
    videoFormat: z.catch(z.enum(RENDER_FORMATS), 'mp4'),
    videoRate: z.catch(z.literal(VIDEO_RATES), 30),
    videoSupersample: z.catch(z.boolean(), false),
  }),
);
