import type { Message } from '../../formats/base/message.ts';
import type { AssetUse } from './asset-refs.ts';
import type { ActorId, AssetRef } from './project.ts';
import type { TrackId } from './track.ts';

/** Scripts depend on these. */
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
  | 'leg-ik-unkeyed'
  | 'stray-key';

export interface Problem {
  readonly code: ProblemCode;
  readonly message: Message;
  /** The track, texture or file. */
  readonly name?: string;
  /** The file that the message is about, where the message does not name it. */
  readonly file?: string;
  readonly isTexture?: boolean;
  /** A file that is missing or unreadable, and what it is for. */
  readonly asset?: AssetRef;
  readonly use?: AssetUse;
  /** Its place in `Project.notices`. */
  readonly notice?: number;
  readonly frame?: number;
  readonly actor?: ActorId;
  readonly track?: TrackId;
  /** Changes nothing in the picture, such as an unbound track that never leaves its rest value. */
  readonly harmless?: boolean;
}
