/** What `butai render` asks of a hidden page. */
export interface StillJob {
  readonly frame: number;
  /** The project's own when absent. */
  readonly size?: { readonly width: number; readonly height: number };
  readonly transparent: boolean;
  readonly shadows: boolean;
  readonly entries: readonly string[];
}
