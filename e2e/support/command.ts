import { createInterface } from 'node:readline';
import { startProcess } from './server-process.ts';

/** Runs the built `taamol serve --demo` on loopback. */
export async function runCommand(settings) {
  let server;

  function start(moreSettings = {}) {
    const stdio = ['ignore', 'pipe', 'inherit', 'ipc'];
    server = startProcess('bin/taamol.js', ['serve', '--demo'], { ...settings, ...moreSettings }, { stdio });
    return server.expecting(addressIn(server.child.stdout));
  }

  const url = await start();
  return {
    url,
    async crashAndRestart() {
      await server.end('SIGKILL');
      await start({ PORT: new URL(url).port });
    },
    stop: () => server.end('SIGTERM'),
  };
}

/** Reads the address from the server's greeting, and passes its log lines on. */
function addressIn(output) {
  return new Promise((resolve) => {
    createInterface(output).on('line', (line) => {
      const address = /running at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      else if (line.startsWith('{')) console.log(line);
    });
  });
}
