import { Command, type Option } from 'commander';

export interface CommandHelp {
  name: string;
  /** A few words for the list of commands. */
  summary: string;
  /** For the command's own help. The default is the summary. */
  description?: string;
  options?: readonly Option[];
  /** Each without the leading `dancing-grid`. */
  examples: readonly string[];
}

export function examplesHelp(examples: readonly string[]): string {
  return ['\nExamples:', ...examples.map((example) => `  dancing-grid ${example}`)].join('\n');
}

/** The caller adds the arguments and the action. A DancingGridError thrown by the action is reported. */
export function createCommand({ name, summary, description, options = [], examples }: CommandHelp): Command {
  const command = new Command(name).summary(summary).description(description ?? summary);
  for (const option of options) command.addOption(option);
  return command.addHelpText('after', examplesHelp(examples));
}
