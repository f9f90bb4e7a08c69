import type { JSX } from 'preact';
import { AssumePanel } from './assume-panel.js';
import { EffortPanel } from './effort-panel.js';
import { EmbedPanel } from './embed-panel.js';
import { Grid } from './grid.js';
import { GridOptions } from './grid-options.js';
import { Header, Warnings } from './header.js';
import { HintPanel } from './hint-panel.js';
import { Keypad } from './keypad.js';
import { NewDialog } from './new-dialog.js';
import { RacePanel } from './race-panel.js';
import { ShareDialog } from './share-dialog.js';
import { SweepPanel } from './sweep-panel.js';
import { Suspects, Verdict } from './verdict.js';

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <Warnings />
        <div class="desk">
          <Verdict />
          <div class="sheet">
            <Grid />
            <GridOptions />
          </div>
          <div class="tools">
            <Keypad />
            <Suspects />
            <HintPanel />
            <SweepPanel />
            <AssumePanel />
          </div>
        </div>
        <div class="extras">
          <RacePanel />
          <EffortPanel />
          <EmbedPanel />
        </div>
      </main>
      <footer>Everything runs in your browser. Your puzzles are saved there, and sent nowhere.</footer>
      <NewDialog />
      <ShareDialog />
    </>
  );
}
