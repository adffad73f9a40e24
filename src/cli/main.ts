import '../topics/all.ts';
import { readFileSync } from 'node:fs';
import { InputError } from '../engine/input-error.ts';
import { HELP, REFUSALS } from '../i18n/en/cli.ts';
import { describeFault } from '../i18n/en/file-faults.ts';
import { check } from './check.ts';
import { type Command, parseArguments, Refusal } from './command.ts';
import { packageFile } from './files.ts';
import { generate } from './generate.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { print, warn } from './terminal.ts';

const COMMANDS = new Map<string, Command>(Object.entries({ serve, solve, generate, check }));
const BAD_INPUT = 2;

async function main(args: string[]): Promise<void> {
  const isNamed = args.length > 0 && !args[0].startsWith('-');
  const name = isNamed ? args[0] : 'serve';
  if (name === 'help') return main([...args.slice(1, 2), '--help']);
  const command = COMMANDS.get(name);
  if (!command) throw new Refusal(REFUSALS.unknownCommand(name, [...COMMANDS.keys()]));

  const given = parseArguments(name, command, isNamed ? args.slice(1) : args);
  if (given.switches.has('help')) return print(isNamed ? command.help : HELP.overview);
  if (given.switches.has('version')) return print(version());
  return command.run(given);
}

function version(): string {
  const manifest = readFileSync(packageFile('package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    warn(REFUSALS.unwritable(error.code));
    process.exit(BAD_INPUT);
  });
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof InputError) warn(describeFault(error.fault));
  else if (error instanceof Refusal) warn(error.message);
  else throw error;
  process.exitCode = BAD_INPUT;
}
