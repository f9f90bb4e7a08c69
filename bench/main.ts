// npm run bench -- [SUITE] [ARGUMENT]…   Each file in suites/ exports `run` and describes its own arguments.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const args = process.argv.slice(2);
const name = suites.includes(args[0]) ? args.shift() : 'engines';

console.log(`${name} (of ${suites.join(', ')}) on ${cpus()[0].model}, Node ${process.version}\n`);
const suite: { run(args: string[]): Promise<void> } = await import(`./suites/${name}.ts`);
await suite.run(args);
