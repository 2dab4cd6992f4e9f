/** Long enough for the browser to have begun reading it. */
const KEEP_MILLISECONDS = 60_000;

export function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
