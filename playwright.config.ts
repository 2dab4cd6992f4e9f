import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './test/support/chromium';

export default defineConfig({
  testDir: 'test/e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // A test that needs the offline cache allows its service worker.
  use: { launchOptions: CHROMIUM, actionTimeout: 30_000, serviceWorkers: 'block' },
});
