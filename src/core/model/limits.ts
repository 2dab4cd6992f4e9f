/** The stated limits. Input past one of them is refused, or skipped with its reason. */
export const LIMITS = {
  files: 60_000,
  textBytes: 500_000_000,
  fileBytes: 1_048_576,
  packBytes: 1_000_000_000,
  archiveBytes: 2_000_000_000,
  queryCharacters: 50_000,
} as const;
