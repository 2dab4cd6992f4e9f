import type { LanguageSpec } from '../core/extract/spec';
import { bash } from './bash';
import { c } from './c';
import { cpp } from './cpp';
import { csharp } from './csharp';
import { elixir } from './elixir';
import { go } from './go';
import { haskell } from './haskell';
import { java } from './java';
import { javascript } from './javascript';
import { kotlin } from './kotlin';
import { lua } from './lua';
import { php } from './php';
import { python } from './python';
import { ruby } from './ruby';
import { rust } from './rust';
import { scala } from './scala';
import { swift } from './swift';
import { svelte, tsx, typescript, vue } from './typescript';
import { zig } from './zig';

/** By the ids of `catalog.ts`. */
const SPECS: Record<string, LanguageSpec> = {
  bash,
  c,
  cpp,
  csharp,
  elixir,
  go,
  haskell,
  header: cpp,
  java,
  javascript,
  kotlin,
  lua,
  php,
  python,
  ruby,
  rust,
  scala,
  svelte,
  swift,
  tsx,
  typescript,
  vue,
  zig,
};

export function specOf(language: string): LanguageSpec | undefined {
  return Object.hasOwn(SPECS, language) ? SPECS[language] : undefined;
}
