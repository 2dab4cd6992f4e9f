/** The adapter that is worth using. A software one runs on the CPU, and far slower than plain code does. */
export async function hardwareAdapter(): Promise<GPUAdapter | undefined> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  return adapter && !adapter.info.isFallbackAdapter ? adapter : undefined;
}
