// Ends a run with what docs/reliability.md quotes: the machine, and each drill's verdict and figures.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { basename } from 'node:path';

const verdicts = { passed: 'HELD', failed: 'FAILED', skipped: 'SKIPPED', pending: 'NOT RUN' };

export const results = {
  onTestRunEnd(files) {
    const memory = Math.round(totalmem() / 2 ** 30);
    console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory} GB`);
    for (const file of files) {
      console.log(`\n== ${basename(file.moduleId, '.drill.ts')} (${Math.round(file.diagnostic().duration / 1000)} s)`);
      for (const test of file.children.allTests()) {
        const { state, note } = test.result();
        console.log(`${verdicts[state]}: ${test.name}${note ? `. ${note}` : ''}`);
        for (const { message } of test.annotations()) if (message !== note) console.log(`  ${message}`);
      }
    }
  },
};
