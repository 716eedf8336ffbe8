import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000, server: { deps: { inline: ['babylon-mmd'] } } },
});
