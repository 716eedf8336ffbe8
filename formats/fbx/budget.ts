import { LIMITS, MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { say } from './messages.ts';

/** The objects that motion is made of. All others are emptied unread, so no mesh or picture is unpacked. */
export const MOTION_OBJECTS: ReadonlySet<string> = new Set([
  'Model',
  'Pose',
  'Deformer',
  'AnimationStack',
  'AnimationLayer',
  'AnimationCurveNode',
  'AnimationCurve',
]);

/** Counts what reading a file is about to cost, and throws once that passes a limit. */
export class Budget {
  #items = 0;
  #bytes = 0;
  readonly #mostMebibytes: number;

  constructor(fileBytes: number) {
    this.#mostMebibytes = Math.min(LIMITS.fileBytes / MIB, Math.ceil(fileBytes / MIB) * LIMITS.fbxPacking);
  }

  addItems(count: number): void {
    this.#items += count;
    if (this.#items > LIMITS.fbxItems) throw new InputError(say('fbx.tooManyItems', { limit: LIMITS.fbxItems }));
  }

  /** Adds numbers of `size` bytes each that belong to one object. */
  addNumbers(count: number, size: number): void {
    if (count > LIMITS.fbxKeys) throw new InputError(say('fbx.tooManyKeys', { limit: LIMITS.fbxKeys }));
    this.#bytes += count * size;
    const limit = this.#mostMebibytes;
    if (this.#bytes > limit * MIB) throw new InputError(say('fbx.tooMuchData', { limit }));
  }
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) throw new InputError(say('fbx.tooDeep', { limit: LIMITS.nesting }));
}

/** `version` is 7400 for FBX 7.4. Before 7, objects and keys are laid out differently. */
export function checkVersion(version: number): void {
  if (version < 7000) throw new InputError(say('fbx.old', { version: (version / 1000).toFixed(1) }));
}
