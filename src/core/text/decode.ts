import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';

/** As far as git looks for a zero byte before it calls a file text. */
const BINARY_PROBE = 8000;

/** A file's text with `\n` line ends, or null for a binary file. */
export function decodeText(bytes: Uint8Array): string | null {
  let text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\ufffd') && !isUtf8(bytes)) text = legacyHookDecode(bytes, 'windows-1252');
  return text.slice(0, BINARY_PROBE).includes('\0') ? null : text.replaceAll('\r\n', '\n');
}
