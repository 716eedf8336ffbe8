import type { Checkpoint, Stepper } from './stepper.ts';

/** Frames between checkpoints. The spacing doubles whenever the memory budget is exceeded. */
export const CHECKPOINT_SPACING = 120;

function bytesOf({ heap, state }: Checkpoint): number {
  return heap.pages.byteLength + heap.words.byteLength + state.held.byteLength + state.following.byteLength;
}

/** One actor's checkpoints, evenly spaced. */
export class Checkpoints {
  #saved: Checkpoint[] = [];
  #spacing = CHECKPOINT_SPACING;

  get bytes(): number {
    return this.#saved.reduce((sum, checkpoint) => sum + bytesOf(checkpoint), 0);
  }

  lastBefore(frame: number): Checkpoint | undefined {
    return this.#saved.findLast((checkpoint) => checkpoint.frame < frame);
  }

  /** Saves the stepper if a checkpoint is due. Over `budget` bytes, every second checkpoint is dropped. */
  offer(stepper: Stepper, budget: number): void {
    if (stepper.frame % this.#spacing !== 0 || stepper.frame <= (this.#saved.at(-1)?.frame ?? -1)) return;
    this.#saved.push(stepper.save());
    while (this.#saved.length > 1 && this.bytes > budget) {
      this.#spacing *= 2;
      this.#saved = this.#saved.filter(({ frame }) => frame % this.#spacing === 0);
    }
  }

  dropFrom(frame: number): void {
    this.#saved = this.#saved.filter((checkpoint) => checkpoint.frame < frame);
    if (this.#saved.length <= 1) this.#spacing = CHECKPOINT_SPACING;
  }
}
