import { build, install } from './setup.js';

install();
build();

// In this process, so that a signal meant for the server reaches it.
process.argv.splice(2, 0, 'serve', '--demo');
await import('../bin/taamol.js');
