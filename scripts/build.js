import { build, install } from './setup.js';

// npm passes --if-changed from `prepare`, in the middle of an install of its own.
const isForced = !process.argv.includes('--if-changed');
if (isForced) install();
build({ isForced });
