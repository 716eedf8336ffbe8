/** Paths under `/files/`. */
export interface Dancer {
  readonly model: string;
  readonly motion: string;
  /** Everything in the model's folder. */
  readonly beside: readonly string[];
}

/** One engine, with its dancers loaded. */
export interface Shown {
  /** Poses and sends one picture, without waiting for it. */
  draw(frame: number): void;
  /** Loads the textures that the pictures so far have lacked, if there are any. */
  textures?(): Promise<unknown> | undefined;
  /** Waits for the GPU. */
  finish(): Promise<unknown>;
  /** The first dancer's head, as last drawn. */
  head(): number[];
}

/** Starts the engine on a canvas, and gives the function that loads dancers. */
export type Side = (canvas: HTMLCanvasElement) => Promise<(dancers: readonly Dancer[]) => Promise<Shown>>;

export async function fetchBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await fetch(`/files/${encodeURI(path)}`)).arrayBuffer());
}
