import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Example } from '../../examples.js';
import { openVariantExample } from '../../state/opening.js';
import { Button } from '../controls.js';

/** They were made with this package. */
export function VariantExamples(): JSX.Element {
  const examples = useSignal<Example<object>[]>([]);
  useEffect(() => {
    import('../../variants/examples.json').then((file) => (examples.value = file.default));
  }, []);
  return (
    <>
      <h3>Variants</h3>
      <div class="examples">
        {examples.value.map((example) => (
          <Button key={example.title} onClick={() => openVariantExample(example)}>
            {example.title} <span class="quiet">{example.remark}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
