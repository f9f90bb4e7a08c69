// Takes a person through a hint's chain, link by link.
import type { Step } from 'dancing-grid/assist';
import { cellName, symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { inferenceText } from '../../model/chain.js';
import { listed } from '../../model/symbols.js';
import { chain, isLongChain, linkIndex, step } from '../../state/hints.js';
import { givens } from '../../state/session.js';
import { Button } from '../controls.js';
import { Icon } from '../icon.js';

const KEY = [
  ['supposed-true', 'supposed true'],
  ['supposed-false', 'supposed false'],
  ['strong', 'false, so true'],
  ['weak', 'true, so false'],
  ['elimination', 'removed'],
  ['placement', 'placed'],
];

/** What a step proves, without its reasoning. */
export function conclusionText({ title, placements, eliminations }: Step): string {
  const board = givens.value;
  const claims = [...placements, ...eliminations].map(
    ({ cell, value }, index) =>
      `${cellName(cell, board.size)} is ${index < placements.length ? '' : 'not '}${symbolOf(value, board)}`,
  );
  return `${title}: ${listed(claims)}.`;
}

export function ChainSteps(): JSX.Element {
  const index = linkIndex.value;
  const count = chain.value.length;
  const inference = chain.value[index ?? -1];
  const move = (by: number): void => {
    linkIndex.value = Math.max(0, Math.min(count - 1, (linkIndex.value ?? -1) + by));
  };
  return (
    <div class="chain">
      <div class="row">
        <Button repeats label="Previous link" disabled={!index} onClick={() => move(-1)}>
          <Icon name="previous" />
        </Button>
        <Button repeats label="Next link" disabled={index === count - 1} onClick={() => move(1)}>
          <Icon name="next" />
        </Button>
        <p class="quiet">
          {index === undefined ? 'Follow it link by link' : `Link ${index + 1} of ${count}`}
        </p>
        {index !== undefined && (
          <Button class="plain" onClick={() => (linkIndex.value = undefined)}>
            All links
          </Button>
        )}
      </div>
      <p role="status">{inference && inferenceText(inference, givens.value)}</p>
      <ul class="legend" aria-label="Key">
        {KEY.map(([part, meaning]) => (
          <li key={part}>
            <span class={`key ${part}`} />
            {meaning}
          </li>
        ))}
      </ul>
      {isLongChain.value && (
        <details>
          <summary>The whole argument</summary>
          <p>{step.value?.text}</p>
        </details>
      )}
    </div>
  );
}
