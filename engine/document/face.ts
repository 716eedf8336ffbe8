import type { FrameRange } from './ranges.ts';
import type { MouthShape, Syllable } from './syllables.ts';

/** A facial expression. Morphs are stored by name, so it works on any model. */
export interface Expression {
  readonly name: string;
  readonly morphs: readonly { readonly name: string; readonly weight: number }[];
}

export const STARTER_EXPRESSIONS = [
  'smile',
  'happy',
  'laugh',
  'wink',
  'winkRight',
  'calm',
  'shy',
  'sad',
  'serious',
  'angry',
  'smug',
  'surprised',
] as const;
export type StarterExpression = (typeof STARTER_EXPRESSIONS)[number];

/** What a row of the timeline holds. Blocks are in order, and never overlap. */
export interface Block {
  readonly start: number;
  readonly end: number;
}

export interface ExpressionBlock extends Block {
  /** A saved expression is copied, so the block stays as it is if that is replaced or removed. */
  readonly expression: StarterExpression | Expression;
  readonly strength: number;
  /** In frames, inside the block. A block that starts where another ends takes over from it during its fade-in. */
  readonly fadeIn: number;
  readonly fadeOut: number;
}

export interface SyllableBlock extends Syllable {
  /** Syllables that were made together share a number. Between them the mouth stays shut, however long the rest. */
  readonly passage: number;
  /** Its index among the syllables of `Face.lyrics`, so that tapping it again can replace it. */
  readonly place?: number;
  /** It came in a run of bare vowels, as from a recording or from keys, so its text is no part of the lyrics. */
  readonly wordless?: true;
}

export interface VowelSetting {
  /** Absent for the morphs that are guessed from the model. */
  readonly morph?: string;
  /** The weight at a syllable's usual strength. */
  readonly strength: number;
}

/** The user's changes to the guessed mouth shapes. They hold only while the actor has the model with this hash. */
export interface MouthSettings {
  readonly model: string;
  readonly shapes: Readonly<Partial<Record<MouthShape, VowelSetting>>>;
}

/** One morph, by its name, over some frames. */
export interface MorphSpan {
  readonly morph: string;
  readonly range: FrameRange;
  /** The morph was set by hand while others sing, so its keys play although the dancer is muted. */
  readonly unmuted?: boolean;
}

/** What plays on a model's morphs over its keys. It is in scene frames, whatever strips the model has. */
export interface Face {
  readonly syllables: readonly SyllableBlock[];
  readonly expressions: readonly ExpressionBlock[];
  /** Where the Blinks tool has worked. There the morph gives way to whatever else closes the eyes. */
  readonly blinks: readonly MorphSpan[];
  /** Where the user has set a morph by hand. There its keys play, whatever lies over them. */
  readonly keyed: readonly MorphSpan[];
  readonly mouth?: MouthSettings;
  /** The lyrics as the user last used them, with their corrected readings, so that tapping can go on another day. */
  readonly lyrics?: string;
}

export const NO_FACE: Face = { syllables: [], expressions: [], blinks: [], keyed: [] };

export function hasBlocks({ syllables, expressions }: Face = NO_FACE): boolean {
  return syllables.length + expressions.length > 0;
}

export function isBlankFace(face: Face = NO_FACE): boolean {
  return !hasBlocks(face) && face.blinks.length === 0 && !face.keyed.some(({ unmuted }) => unmuted);
}

/** The rows that hold blocks. */
export const FACE_ROWS = ['syllables', 'expressions'] as const;
export type FaceRow = (typeof FACE_ROWS)[number];

/** The most blocks in one row: about an hour and a half of singing. */
export const MAX_BLOCKS = 20_000;
export const MAX_SYLLABLE_TEXT = 100;

/** In frames: how long after its last syllable a mouth is still closing. */
const CLOSING = 3;

export function lastFrameOfFace({ syllables, expressions }: Face = NO_FACE): number {
  return Math.ceil(Math.max((syllables.at(-1)?.end ?? -CLOSING) + CLOSING, expressions.at(-1)?.end ?? 0));
}
