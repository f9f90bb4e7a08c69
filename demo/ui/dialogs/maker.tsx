// The part of New puzzle that starts an empty grid or generates a puzzle.
import { useSignal } from '@preact/signals';
import type { Level } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { blankBoard } from '../../model/work.js';
import { generate, generating, type Request } from '../../state/generating.js';
import { openSample } from '../../state/opening.js';
import { Button, Failure, JobButton, Select } from '../controls.js';
import { focusGrid } from '../grid/grid.js';
import { startSetting } from '../tools/set-status.js';

/** The squarest box of each size that has one, by its rows and columns. */
const BOXES = '2×2 2×3 2×4 3×3 2×5 3×4 2×7 3×5 4×4 3×6 4×5 3×7 2×11 4×6 5×5'.split(' ').map((name) => {
  const [rows, columns] = name.split('×').map(Number);
  return [{ rows, columns }, `${rows * columns}×${rows * columns}`] as const;
});

const LEVELS = (['easy', 'medium', 'hard', 'diabolical'] as const).map((level) => [level, level] as const);

const VARIANTS = (
  [undefined, 'killer', 'jigsaw', 'diagonal', 'windoku', 'anti-knight', 'thermo', 'kropki'] as const
).map((variant) => [variant, variant ?? 'classic'] as const);

export function Maker(): JSX.Element {
  const box = useSignal(BOXES[3][0]);
  const level = useSignal<Level>('medium');
  useEffect(() => () => generating.clear(), []);
  const variant = useSignal<Request['variant']>(undefined);
  const seed = useSignal('');
  const startEmpty = async (isSetting: boolean): Promise<void> => {
    await openSample(blankBoard(box.value), isSetting ? 'My puzzle' : 'Typed puzzle');
    if (isSetting) startSetting();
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
            label="Kind"
            value={variant.value}
            options={VARIANTS}
            onChange={(chosen) => (variant.value = chosen)}
          />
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
            onClick={() =>
              generate({ box: box.value, level: level.value, variant: variant.value, seed: seed.value })
            }
          >
            Generate
          </JobButton>
        </div>
      </div>
      <Failure job={generating} />
    </>
  );
}
