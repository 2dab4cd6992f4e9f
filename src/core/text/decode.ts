import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';

/** As far as git looks for a zero byte before it calls a file text. */
const BINARY_PROBE = 8000;

/** A file's text with `\n` line ends, or null for a binary file. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  return text.slice(0, BINARY_PROBE).includes('\0') ? null : text.replaceAll('\r\n', '\n');
}
