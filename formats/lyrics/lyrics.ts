/** A line of lyrics. Times are in seconds from the start of the song. */
export interface LyricLine {
  readonly text: string;
  /** Absent in plain text. */
  readonly start?: number;
  /** When the line leaves the screen, if the file says so. The singing may end sooner. */
  readonly end?: number;
  /** Times inside the line, as in enhanced LRC: the text from offset `at` on starts at `time`. */
  readonly marks?: readonly { readonly at: number; readonly time: number }[];
}
