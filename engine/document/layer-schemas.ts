import * as z from 'zod/mini';
import { LIMITS } from '../../formats/base/limits.ts';
import { type Following, type Layer, MASK_PARTS, type Strip } from './layers.ts';
import { type Fields, frameParam } from './schemas.ts';

export const SPEED_RANGE = { min: 0.05, max: 20 } as const;

const time = z.number().check(z.minimum(0), z.maximum(LIMITS.frame));
const distance = z.number().check(z.minimum(-1e6), z.maximum(1e6));
const flag = z.optional(z.boolean());

export const stripParam = z.object({
  clip: z.string(),
  at: z.optional(frameParam),
  from: z.optional(time),
  to: z.optional(time),
  skip: z.optional(time),
  loops: z.optional(z.number().check(z.positive(), z.maximum(LIMITS.frame))),
  speed: z.optional(z.number().check(z.minimum(SPEED_RANGE.min), z.maximum(SPEED_RANGE.max))),
  reverse: flag,
  mirror: flag,
  fadeIn: z.optional(time),
  fadeOut: z.optional(time),
  holds: flag,
  keepsRest: flag,
  inPlace: z.optional(z.enum(['auto', 'on'])),
  height: z.optional(z.union([z.literal('rest'), distance])),
  continues: flag,
  climbs: flag,
  walks: flag,
  place: z.optional(z.object({ x: distance, z: distance, yaw: distance })),
} satisfies Fields<Strip>);

/** Ten seconds. */
export const MAX_DELAY = 300;

const keptContacts = z.object({ clip: z.string(), made: z.string(), offsets: z.string() });

const followingParam = z.object({
  lead: z.string(),
  delay: z.optional(frameParam),
  mirror: flag,
  ownFace: flag,
  body: z.optional(z.string()),
  contacts: z.optional(z.object({ model: z.string(), clips: z.readonly(z.array(keptContacts)) })),
} satisfies Fields<Following>);

export const layerParam = z.object({
  strips: z.readonly(z.array(stripParam)),
  name: z.optional(z.string()),
  adds: flag,
  corrects: flag,
  weight: z.optional(z.number().check(z.minimum(0), z.maximum(1))),
  mute: flag,
  solo: flag,
  mask: z.optional(
    z.object({ parts: z.readonly(z.array(z.enum(MASK_PARTS))), bones: z.readonly(z.array(z.string())) }),
  ),
  follows: z.optional(followingParam),
} satisfies Fields<Layer>);
