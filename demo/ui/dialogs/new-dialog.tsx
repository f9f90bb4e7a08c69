import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { boardOf, EXAMPLES } from '../../examples.js';
import { draft } from '../../state/dialogs.js';
import { ambiguous, openSample, openSources, reading } from '../../state/opening.js';
import { Button, Dialog, Failure } from '../controls.js';
import { EarlierWork } from './earlier-work.js';
import { Maker } from './maker.js';
import { VariantExamples } from './variant-examples.js';

export function NewDialog(): JSX.Element {
  return (
    <Dialog name="new" title="New puzzle">
      <Reader />
      <Maker />
      <h3>Examples</h3>
      <div class="examples">
        {EXAMPLES.map((example) => (
          <Button key={example.title} onClick={() => openSample(boardOf(example), example.title)}>
            {example.title} <span class="quiet">{example.remark}</span>
          </Button>
        ))}
      </div>
      <VariantExamples />
      <EarlierWork />
    </Dialog>
  );
}

function Reader(): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const undecided = ambiguous.value;
  useEffect(() => {
    // On a touch screen, the keyboard would hide the examples.
    if (matchMedia('(hover: hover)').matches) text.current?.focus();
    return () => reading.clear();
  }, []);
  const openPicked = (input: HTMLInputElement): void => {
    if (input.files?.length) openSources([...input.files]);
    // Or picking the same file again, once it is mended, would be no change.
    input.value = '';
  };
  return (
    <>
      <textarea
        ref={text}
        aria-label="Puzzle text"
        rows={4}
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        spellcheck={false}
        placeholder="Paste a line, a grid, an array or a link. You can also paste or drop a file anywhere on the page."
      />
      <Failure job={reading} />
      {reading.failure && undecided && (
        <div class="row">
          {undecided.readings.map(({ name, options }) => (
            <Button key={name} onClick={() => openSources(undecided.sources, options)}>
              Read as {name}
            </Button>
          ))}
        </div>
      )}
      <div class="row">
        <Button class="primary" onClick={() => openSources([draft.value])}>
          Read the text
        </Button>
        <Button onClick={() => picker.current?.click()}>Open a file</Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => openPicked(currentTarget)}
        />
      </div>
    </>
  );
}
