#!/usr/bin/env node
import { InvalidArgumentError, program } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../core/model/errors';
import { APP_FOLDER } from './app';
import { say } from './progress';
import type { PublishOptions } from './publish';
import { serve } from './serve';

const EXIT = { failure: 1, usage: 2 };
const USUAL_PORT = 4173;

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('A port runs from 0 to 65535.');
}

function addressOf(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give a whole address, such as https://example.org/search/.');
}

program
  .name('dowse')
  .description('Code search and code understanding that runs entirely in the browser.')
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));

program
  .command('publish')
  .description('Write a static search site with a ready index. Only committed files are published.')
  .argument('<folder-or-git-url...>', 'the repositories')
  .option('-o, --out <folder>', 'where to write: a new or empty folder, or an earlier site', 'site')
  .option('--ref <ref>', 'a branch, tag or commit (default: HEAD)')
  .option('--root <folder>', 'the only folder to publish')
  .option('--include <glob>', 'publish only the files that match; may be repeated', collect)
  .option('--exclude <glob>', 'leave out the files that match; may be repeated', collect)
  .option('--no-history', 'leave out co-change, and with it the subjects of commits')
  .option('--site-url <url>', "the site's address, which lets browsers add it as a search engine", addressOf)
  .action(async (subjects: string[], options: PublishOptions) => {
    await (await import('./publish')).publish(subjects, options);
    // Idle workers would keep the process for a while.
    process.exit(0);
  });

program
  .command('serve')
  .description('Serve the app, or a published site, to this machine only.')
  .argument('[site]', 'a folder that publish wrote (default: the plain app)')
  .option('-p, --port <port>', '0 takes any free one', portOf, USUAL_PORT)
  .action(async (site: string | undefined, { port }: { port: number }) => {
    console.log(`Dowse is at ${await serve(site ?? APP_FOLDER, port)}`);
  });

await program.parseAsync().catch((error) => {
  say(`dowse: ${messageOf(error)}`);
  process.exit(EXIT.failure);
});
