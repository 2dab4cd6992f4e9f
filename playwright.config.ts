import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './test/support/chromium';

export default defineConfig({
  testDir: 'test/e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: CHROMIUM },
});
