import type { Cells } from '../../read/cells.js';

/** What one line could be in a grid. */
export interface Row extends Cells {
  /**
   * `cells`: cells, so never skipped. `maybe-cells`: cells, or a title such as a number or a date.
   * `border`: a border, or a row of blanks such as `-`. `empty`: a spreadsheet's row of blanks, or its padding.
   * `gap`: an empty line.
   */
  kind: 'cells' | 'maybe-cells' | 'border' | 'empty' | 'gap';
}
