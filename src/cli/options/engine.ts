import { Option } from 'commander';
import type { EngineName } from '../../solve/engines/registry.js';
import { webAssemblyEngines } from '../../solve/engines/webassembly.js';

export interface EngineFlags {
  engine: EngineName;
}

export function engineOption(): Option {
  return new Option('--engine <name>', 'the search to use')
    .choices(Object.keys(webAssemblyEngines))
    .default('auto');
}
