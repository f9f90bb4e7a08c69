import type { JSX } from 'preact';
import { notice } from '../state/session.js';
import { NewDialog } from './dialogs/new-dialog.js';
import { ShareDialog } from './dialogs/share-dialog.js';
import { EffortPanel } from './extras/effort-panel.js';
import { EmbedPanel } from './extras/embed-panel.js';
import { RacePanel } from './extras/race-panel.js';
import { Grid } from './grid/grid.js';
import { Header, Purpose, Warnings } from './page/header.js';
import { AssumePanel } from './tools/assume-panel.js';
import { GridOptions } from './tools/grid-options.js';
import { HintPanel } from './tools/hint-panel.js';
import { Keypad } from './tools/keypad.js';
import { SuspectsPanel } from './tools/suspects-panel.js';
import { SweepPanel } from './tools/sweep-panel.js';
import { Verdict } from './tools/verdict.js';
import { variantParts } from './variant-parts.js';

/** The desk is as tall as the window. The grid stays where it is, and the tools scroll beside it or under it. */
export function App(): JSX.Element {
  const parts = variantParts.value;
  return (
    <>
      <main>
        <div class="desk">
          <Header />
          <div class="sheet">
            <Grid />
          </div>
          <div class="side">
            <div class="tools">
              <div class="stack">
                <Warnings />
                <Purpose />
                <Verdict />
                <Keypad />
                {parts && <parts.RulesPanel />}
                <SuspectsPanel />
                <HintPanel />
                <SweepPanel />
                <AssumePanel />
                <GridOptions />
              </div>
            </div>
            <p class="notice" role="status">
              {notice}
            </p>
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
