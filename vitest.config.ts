import { defineConfig } from "vitest/config";

// No test is timed: the limit only catches a hang, on a slow and busy machine too.
export default defineConfig({
  test: { include: ["test/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
