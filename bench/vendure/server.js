import { bootstrap } from '@vendure/core';
import { config } from './config.js';

await bootstrap(config);
console.log(`Vendure is running at http://127.0.0.1:${config.apiOptions.port}`);
