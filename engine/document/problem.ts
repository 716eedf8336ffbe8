import type { Message } from '../../formats/base/message.ts';
import type { AssetUse } from './asset-refs.ts';
import type { ActorId, AssetRef } from './project.ts';
import type { TrackId } from './track.ts';

/** Users' scripts depend on these codes: never rename one. */
export type ProblemCode =
  | 'unbound-track'
  | 'name-too-long'
  | 'name-collision'
  | 'name-not-japanese'
  | 'over-mmd-limit'
  | 'missing-texture'
  | 'missing-file'
  | 'damaged-file'
  | 'not-carried-over'
  | 'subject-cropped'
  | 'under-floor'
  | 'inside-body'
  | 'buried-in-stage'
  | 'limb-inside-body'
  | 'foot-slides'
  | 'leg-ik-unkeyed'
  | 'stray-key';

export interface Problem {
  readonly code: ProblemCode;
  readonly message: Message;
  /** The name of the track, texture or file concerned. */
  readonly name?: string;
  /** The file that the message is about, if the message does not name it. */
  readonly file?: string;
  readonly isTexture?: boolean;
  /** A missing or unreadable file, and what the project uses it for. */
  readonly asset?: AssetRef;
  readonly use?: AssetUse;
  /** The index in `Project.notices`. */
  readonly notice?: number;
  readonly frame?: number;
  /** The last frame of a problem that lasts from `frame` on. */
  readonly last?: number;
  readonly actor?: ActorId;
  readonly track?: TrackId;
  /** The problem has no visible effect, such as an unbound track that never leaves its rest value. */
  readonly harmless?: boolean;
}
