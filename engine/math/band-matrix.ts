/** A symmetric matrix whose entries are zero more than `band` places from the diagonal. Only the lower half is stored. */
export class BandMatrix {
  readonly #size: number;
  readonly #band: number;
  readonly #entries: Float64Array;

  constructor(size: number, band: number) {
    this.#size = size;
    this.#band = band;
    this.#entries = new Float64Array(size * (band + 1));
  }

  /** `column` must be at most `row`, and within the band. */
  add(row: number, column: number, value: number): void {
    this.#entries[(row + 1) * this.#band + column] += value;
  }

  /** Overwrites `values` with the solution, and the matrix with its Cholesky factor. It must be positive definite. */
  solve(values: Float64Array): void {
    const [size, band, entries] = [this.#size, this.#band, this.#entries];
    for (let row = 0; row < size; row++) {
      const first = Math.max(0, row - band);
      const own = (row + 1) * band;
      for (let column = first; column <= row; column++) {
        const other = (column + 1) * band;
        let sum = entries[own + column];
        for (let k = first; k < column; k++) sum -= entries[own + k] * entries[other + k];
        entries[own + column] = column === row ? Math.sqrt(sum) : sum / entries[other + column];
      }
      for (let k = first; k < row; k++) values[row] -= entries[own + k] * values[k];
      values[row] /= entries[own + row];
    }
    for (let row = size - 1; row >= 0; row--) {
      const own = (row + 1) * band;
      values[row] /= entries[own + row];
      for (let k = Math.max(0, row - band); k < row; k++) values[k] -= entries[own + k] * values[row];
    }
  }
}
