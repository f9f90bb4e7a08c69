/** Which cells must differ, as a row of bits for each cell. After the bits of the cells come those of its cages. */
export class PeerMatrix {
  readonly rowWords: number;
  readonly words: Int32Array;

  constructor(cellCount: number) {
    // The kernel reads 64 bits at a time.
    this.rowWords = 2 * Math.ceil(cellCount / 32);
    this.words = new Int32Array(cellCount * this.rowWords);
  }

  has(cell: number, other: number): boolean {
    return ((this.words[cell * this.rowWords + (other >> 5)] >> other) & 1) !== 0;
  }

  areAllDifferent(cells: readonly number[]): boolean {
    return cells.every((cell, index) => cells.every((other, at) => at >= index || this.has(cell, other)));
  }

  addPair(one: number, other: number): void {
    this.words[one * this.rowWords + (other >> 5)] |= 1 << other;
    this.words[other * this.rowWords + (one >> 5)] |= 1 << one;
  }

  addAllDifferent(cells: readonly number[]): void {
    for (let index = 1; index < cells.length; index++) {
      for (let before = 0; before < index; before++) this.addPair(cells[index], cells[before]);
    }
  }

  /** A cage for which a row has no room is left out, which only weakens propagation. */
  addCage(cells: readonly number[], variable: number): void {
    if (variable >= 32 * this.rowWords) return;
    for (const cell of cells) this.words[cell * this.rowWords + (variable >> 5)] |= 1 << variable;
  }
}
