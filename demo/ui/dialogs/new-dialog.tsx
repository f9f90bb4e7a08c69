import { useSignal } from '@preact/signals';
import type { Level } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { boardOf, EXAMPLES } from '../../examples.js';
import { blankBoard } from '../../model/work.js';
import { draft } from '../../state/dialogs.js';
import { generate, generating } from '../../state/generating.js';
import { ambiguous, openSample, openSources, reading } from '../../state/opening.js';
import { setRules } from '../../state/pens.js';
import { Button, Dialog, Failure, JobButton, Select } from '../controls.js';
import { focusGrid } from '../grid/grid.js';
import { EarlierWork } from './earlier-work.js';
import { VariantExamples } from './variant-examples.js';

/** The squarest box of each size that has one, by its rows and columns. */
const BOXES = '2×2 2×3 2×4 3×3 2×5 3×4 2×7 3×5 4×4 3×6 4×5 3×7 2×11 4×6 5×5'.split(' ').map((name) => {
  const [rows, columns] = name.split('×').map(Number);
  return [{ rows, columns }, `${rows * columns}×${rows * columns}`] as const;
});

const LEVELS = (['easy', 'medium', 'hard', 'diabolical'] as const).map((level) => [level, level] as const);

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

function Maker(): JSX.Element {
  const box = useSignal(BOXES[3][0]);
  const level = useSignal<Level>('medium');
  useEffect(() => () => generating.clear(), []);
  const seed = useSignal('');
  const startEmpty = async (isSetting: boolean): Promise<void> => {
    await openSample(blankBoard(box.value), isSetting ? 'My puzzle' : 'Typed puzzle');
    if (isSetting) setRules(true);
    // By then the dialog has closed, and has given the focus back.
    setTimeout(focusGrid);
  };
  return (
    <>
      <h3>Type or generate one</h3>
      <div class="row maker">
        <div class="row">
          <Select
            label="Size"
            value={box.value}
            options={BOXES}
            onChange={(chosen) => (box.value = chosen)}
          />
          <Button onClick={() => startEmpty(false)}>Empty grid</Button>
          <Button onClick={() => startEmpty(true)}>Set a variant</Button>
        </div>
        <div class="row">
          <Select
            label="Level"
            value={level.value}
            options={LEVELS}
            onChange={(chosen) => (level.value = chosen)}
          />
          <label class="field">
            Seed
            <input
              type="text"
              class="number"
              inputMode="numeric"
              placeholder="any"
              value={seed.value}
              onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
            />
          </label>
          <JobButton
            job={generating}
            onClick={() => generate({ box: box.value, level: level.value, seed: seed.value })}
          >
            Generate
          </JobButton>
        </div>
      </div>
      <Failure job={generating} />
    </>
  );
}
