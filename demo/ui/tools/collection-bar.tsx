// The way through a file of several puzzles, and what in it could not be read.
import { counted } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { collection, goToPuzzle, source, turning } from '../../state/collection.js';
import { Button, Failure } from '../controls.js';
import { Icon } from '../icon.js';

export function CollectionBar(): JSX.Element | null {
  if (!source.value || !collection.result) return null;
  const { index } = source.value;
  const { count, unreadable, unreadableCount, skippedLines } = collection.result;
  return (
    <div class="collection">
      <div class="row">
        <Button
          repeats
          label="Previous puzzle"
          disabled={index === 0}
          onClick={() => goToPuzzle(index - 1, -1)}
        >
          <Icon name="previous" />
        </Button>
        <Button
          repeats
          label="Next puzzle"
          disabled={index === count - 1}
          onClick={() => goToPuzzle(index + 1, 1)}
        >
          <Icon name="next" />
        </Button>
        <input
          key={index}
          type="text"
          class="number"
          inputMode="numeric"
          aria-label="Puzzle number"
          defaultValue={String(index + 1)}
          onChange={({ currentTarget }) => goToPuzzle(Number(currentTarget.value.replaceAll(',', '')) - 1)}
        />
        <span class="quiet">of {count.toLocaleString('en')}</span>
      </div>
      <Failure job={turning} />
      {skippedLines > 0 && (
        <p class="quiet">Passed over: {counted(skippedLines, 'line', 'en')} with no puzzle.</p>
      )}
      {unreadableCount > 0 && (
        <details class="failure">
          <summary>{counted(unreadableCount, 'puzzle', 'en')} could not be read</summary>
          <ul>
            {unreadable.map(({ index, message }) => (
              <li key={index}>
                No. {index + 1}. {message}
              </li>
            ))}
            {unreadableCount > unreadable.length && <li>And {unreadableCount - unreadable.length} more.</li>}
          </ul>
        </details>
      )}
    </div>
  );
}
