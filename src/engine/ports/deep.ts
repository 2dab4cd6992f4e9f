export type Device = 'webgpu' | 'wasm';

/** The running model. */
export interface Embedder {
  /** It turns to `wasm` if the GPU fails. */
  readonly device: Device;
  /** Why the GPU is no longer used. */
  readonly note: string | undefined;
  /** Vectors of unit length. Calls must not overlap. Rejects with `model_failed`. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  close(): void;
}

export type ModelSource = { from: 'site' | 'hub' } | { from: 'folder'; files: readonly File[] };

export interface Offer {
  /** What is left to download: 0 once the model is stored. */
  bytes: number;
  on_site: boolean;
}

/** The deep tier's model on this device. */
export interface DeepModel {
  /** The user's choice, which outlasts the page. */
  isEnabled(): Promise<boolean>;
  setEnabled(isEnabled: boolean): Promise<void>;
  offer(): Promise<Offer>;
  /** Stores the files that it lacks, each after a check of its hash. */
  install(source: ModelSource, report: (done: number, total: number) => void, signal: AbortSignal): Promise<void>;
  uninstall(): Promise<void>;
  /** Starts the stored model. Rejects with `model_failed`. */
  start(): Promise<Embedder>;
}
