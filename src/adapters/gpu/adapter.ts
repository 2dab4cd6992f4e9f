/** The first request can fail while the browser's GPU process is starting. */
export async function anyAdapter(): Promise<GPUAdapter | undefined> {
  const request = async () => navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  return (await request()) ?? (await request()) ?? undefined;
}

/** The adapter that is worth using. A software one runs on the CPU, and far slower than plain code does. */
export async function hardwareAdapter(): Promise<GPUAdapter | undefined> {
  const adapter = await anyAdapter();
  return adapter?.info.isFallbackAdapter ? undefined : adapter;
}
