import { localEngine } from '../../scripts/local-engine';
import type { Ports } from '../../src/engine/ports';
import { testSources } from './sources';

export { poolOf } from '../../scripts/local-engine';

export function testEngine(changed: Partial<Ports> = {}) {
  return localEngine({ sources: testSources(), ...changed });
}

export function pickedFiles(files: Record<string, string | Uint8Array>, name = 'shop') {
  const picked = Object.entries(files).map(([path, content]) => ({ path, file: new File([content], path) }));
  return { kind: 'files' as const, name, files: picked };
}

/** An engine that has indexed some files, by path. */
export async function engineWith(files: Record<string, string | Uint8Array>, changed: Partial<Ports> = {}) {
  const made = testEngine(changed);
  return { ...made, opened: await made.call('open_local', { picked: pickedFiles(files) }) };
}
