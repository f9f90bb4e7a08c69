// All that the page needs only for variants and for Set mode. It is downloaded when one of them is first met.
import './variants.css';

export { RuleLayer } from './figures.js';
export { RulesPanel } from './rules-panel.js';
export { SelectedRules, SetTools } from './set-tools.js';
export { drawing, pressSetterKey } from './setter.js';
