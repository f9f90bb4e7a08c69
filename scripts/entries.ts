// The entries of the package. Add a line to ENTRIES and run `npm run build:code`. It writes the entry into the
// `exports` of package.json, and `npm run build` adds its CommonJS, workerd and pure forms.

interface Declaration {
  /** `a/b` is imported as `dancing-grid/a/b`, and its source is `src/entries/a-b.ts`. `main` is `dancing-grid`. */
  name: string;
  /** The worker that it inlines: `src/worker/scripts/NAME.ts`, which serves `src/worker/tables/NAME.ts`. */
  script?: string;
  /**
   * What to import where WebAssembly is forbidden. `true` builds `NAME/pure` from the same source. A list names
   * other entries instead, and may be empty. Leave it out only if the entry uses no WebAssembly.
   */
  pure?: true | string[];
  /** Shares files with the other entries that set this. Each file costs a page a request, so most do not. */
  shared?: true;
}

const ENTRIES: Declaration[] = [
  { name: 'main', pure: ['pure'], shared: true },
  { name: 'pure' },
  { name: 'formats' },
  { name: 'bytes', pure: ['pure'] },
  { name: 'count', pure: true },

  { name: 'worker', script: 'solve', pure: ['pure', 'worker/full/pure'] },
  { name: 'worker/variants', script: 'variants', pure: [] },
  { name: 'worker/full', script: 'full', pure: true },

  { name: 'variants', pure: [] },

  { name: 'exact-cover', pure: ['exact-cover/pure'] },
  { name: 'exact-cover/pure' },

  { name: 'assist', pure: true, shared: true },
  { name: 'position', shared: true },
  { name: 'wording/en' },
  { name: 'wording/ja' },

  { name: 'generate', pure: true, shared: true },

  { name: 'svg', shared: true },
  { name: 'drawings', shared: true },
];

export interface Entry {
  /** Its key in `exports`. */
  path: string;
  /** Its file in dist/, without `.js`. */
  file: string;
  /** Its source, without `.ts`. */
  source: string;
  script?: { name: string; file: string };
  /** Whether it is built with its kernels translated to JavaScript. */
  isTranslated: boolean;
  hasWorkerdForm: boolean;
  /** The entries that its error names when WebAssembly cannot run. */
  fallbacks: string[];
  /** Entries of one group are built together. */
  group: string;
}

function formsOf({ name, script, pure, shared }: Declaration): Entry[] {
  const file = name.replaceAll('/', '-');
  const entry: Entry = {
    path: name === 'main' ? '.' : `./${name}`,
    file,
    source: `src/entries/${file}`,
    script: script ? { name: script, file: `${script}-script` } : undefined,
    isTranslated: false,
    hasWorkerdForm: pure !== undefined && !script,
    fallbacks: (pure === true ? [`${name}/pure`] : (pure ?? [])).map((other) => `dancing-grid/${other}`),
    group: shared ? 'shared' : file,
  };
  return pure === true ? [entry, pureFormOf(entry)] : [entry];
}

function pureFormOf({ path, file, source, script, group }: Entry): Entry {
  return {
    path: `${path}/pure`,
    file: `${file}-pure`,
    source,
    script: script && { name: script.name, file: `${script.name}-pure-script` },
    isTranslated: true,
    hasWorkerdForm: false,
    fallbacks: [],
    group: `${group}-pure`,
  };
}

export const entries: readonly Entry[] = ENTRIES.flatMap(formsOf);
