import { ITEM, LENGTH } from '../../../assembly/links/layout.js';
import { CHOICES, DEPTH, DESCENDING, UPDATES } from '../../../assembly/links/registers.js';
import { DancingLinks } from './links.js';

/** What a step did: chose and covered an item, tried its next option, and so on. */
export type Move = 'branch' | 'try' | 'solution' | 'retreat' | 'end';

/** Dancing Links one step at a time, with what it takes to count nodes and updates. */
export class TracedLinks extends DancingLinks {
  step(): Move {
    const { found, descending } = this;
    if (this.advance(1, found + 1)) return 'end';
    if (descending) return this.found > found ? 'solution' : 'branch';
    return this.descending ? 'try' : 'retreat';
  }

  /** Whether the next step is a branch or a solution. */
  get descending(): boolean {
    return this.read(DESCENDING) === 1;
  }

  /** The deepest level that has an item, from 0. */
  get level(): number {
    return this.read(DEPTH) - 1;
  }

  /** The updates of the last step. */
  get updates(): number {
    return this.read(UPDATES);
  }

  /** The number of options that a level has to try. */
  optionsAt(level: number): number {
    return this.read(this.read(this.choiceAt(level) + ITEM) + LENGTH);
  }

  /** The address of the node that a level is trying. */
  protected choiceAt(level: number): number {
    return this.read(this.read(CHOICES) + 4 * level);
  }

  protected read(address: number): number {
    return this.workspace.enter().words[address >> 2];
  }
}
