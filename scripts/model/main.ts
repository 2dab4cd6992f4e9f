import { program } from 'commander';
import { downloadModel } from './download';

program
  .name('npm run model --')
  .description('Downloads the deep model into a site, so that its visitors need no other host.')
  .argument('[site]', "the site's folder, such as dist or public", '.cache')
  .option('--gpu', 'add the 90 MB of weights that WebGPU needs')
  .action(async (site: string, { gpu }: { gpu?: boolean }) => {
    if (gpu) await downloadModel('fp32', site);
    console.log(`The model is in ${await downloadModel('q8', site)}.`);
  });
await program.parseAsync();
