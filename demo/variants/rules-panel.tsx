import type { JSX } from 'preact';
import { isVariant } from '../model/library.js';
import { givens } from '../state/session.js';
import { isSetting } from '../state/setting.js';
import { Button, Panel } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { Sample } from './figures.js';
import { drawing, removeRule, rulesOnSelected } from './setter.js';

/** In Set mode, each rule has a button that removes it. */
export function RuleList({ indexes }: { indexes: readonly number[] }): JSX.Element {
  const { descriptions } = drawing.value;
  const ruleCount = givens.value.rules?.length ?? 0;
  return (
    <ul class="rule-list">
      {indexes.map((index) => (
        <li key={descriptions[index]}>
          <span>{descriptions[index]}</span>
          {isSetting.value && index < ruleCount && (
            <Button class="plain" label={`Remove ${descriptions[index]}`} onClick={() => removeRule(index)}>
              <Icon name="close" />
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The rules in words: some have no drawing, and a screen reader sees none. */
export function RulesPanel(): JSX.Element | null {
  if (!isVariant(givens.value)) return null;
  const { statements, descriptions } = drawing.value;
  const { author } = givens.value;
  return (
    <Panel id="rules" title={author ? `Rules, by ${author}` : 'Rules'}>
      <ul class="statements">
        {statements.map(({ text, sample }) => (
          <li key={text}>
            {sample && <Sample sample={sample} />}
            {text}
          </li>
        ))}
      </ul>
      {descriptions.length > 0 && (
        <details>
          <summary>Each rule, with its cells</summary>
          <RuleList indexes={[...descriptions.keys()]} />
        </details>
      )}
      <p class="for-screen-readers" role="status">
        {rulesOnSelected.value.map((index) => descriptions[index]).join('. ')}
      </p>
    </Panel>
  );
}
