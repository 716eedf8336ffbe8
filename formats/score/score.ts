import type { Message } from '../base/message.ts';

/** A sung note. Times are in seconds from the score's first beat, with every tempo change applied. */
export interface ScoreNote {
  readonly start: number;
  readonly end: number;
  /** The syllable or word, without an editor's decorations. Empty if the score has no lyric here. */
  readonly lyric: string;
  /** True if the note only holds the previous note's vowel. Its `lyric` is then empty. */
  readonly holds?: boolean;
  /** True if the note sings the next syllable of the previous note's word. `lyric` is its part of the word, if written. */
  readonly continuesWord?: boolean;
}

export interface ScoreTrack {
  readonly name: string;
  /** At least one, in order and not overlapping. Rests and breaths are gaps. */
  readonly notes: readonly ScoreNote[];
  /** True if the editor would not play the track: it is muted, or another one is soloed. */
  readonly muted?: boolean;
  /** Only on a track without lyrics: how much it is like a sung melody. It means nothing except beside other tracks'. */
  readonly melodic?: number;
}

/** A singing score. It has at least one track. */
export interface Score {
  readonly tracks: readonly ScoreTrack[];
  /** What was left out or may have been misread. Absent if there is nothing to tell. */
  readonly warnings?: readonly Message[];
}
