// The demo server, restarted on each change, behind Vite, which reloads the web app.
import { spawn } from 'node:child_process';
import { inProject, install } from './setup.js';

install();

const commands = [
  ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'src/server/cli/main.ts', 'serve', '--demo'],
  ['node_modules/vite/bin/vite.js', '--clearScreen=false'],
];
const children = commands.map((command) =>
  spawn(process.execPath, command, { ...inProject(), shell: false, stdio: ['ignore', 'inherit', 'inherit'] }),
);

const stop = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stop);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
