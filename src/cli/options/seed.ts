import { InvalidArgumentError, Option } from 'commander';

export function seedOption(help = 'a whole number (default: a random one)'): Option {
  return new Option('--seed <n>', help).argParser((text) => {
    if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
    throw new InvalidArgumentError('It must be a whole number of up to 15 digits, such as 20270101.');
  });
}
