import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--use-fake-device-for-media-stream'] },
  },
});
