// The two launchers with no command line around them: `--job NAME FILES...`, or the editor's own arguments.
import { runPageJob } from '../../cli/base/headless-page.ts';
import { openEditor } from '../../cli/base/open-editor.ts';

const args = process.argv.slice(2);
if (args[0] === '--job') {
  await runPageJob(args[1], args.slice(2)).then(
    (bytes) => process.stdout.write(bytes),
    (error) => {
      console.error(`${error.name}: ${error.message}`);
      process.exitCode = 1;
    },
  );
} else {
  await openEditor(
    args.filter((arg) => arg !== '--no-window'),
    { window: !args.includes('--no-window') },
  );
}
