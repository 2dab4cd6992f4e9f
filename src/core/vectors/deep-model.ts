import { toHex } from '@exodus/bytes/hex.js';

/** The deep tier's model, from which the table also starts. Apache-2.0. */
export const DEEP_MODEL = {
  name: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  width: 384,
} as const;

export const HUB_FOLDER = `https://huggingface.co/${DEEP_MODEL.name}/resolve/${DEEP_MODEL.revision}/`;

/** Where a site's owner may put the files, relative to the site's root. */
export const SITE_FOLDER = `models/${DEEP_MODEL.name}/`;

export interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

const TOKENIZER_FILES: readonly ModelFile[] = [
  { path: 'config.json', bytes: 650, sha256: '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7' },
  { path: 'tokenizer.json', bytes: 711661, sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0' },
  {
    path: 'tokenizer_config.json',
    bytes: 366,
    sha256: '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
  },
];

/** `q8` is the quicker on a CPU. WebGPU runs it no faster than a CPU does, so a GPU gets `fp32`. */
export const WEIGHTS = {
  q8: {
    path: 'onnx/model_quantized.onnx',
    bytes: 22972370,
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
  fp32: {
    path: 'onnx/model.onnx',
    bytes: 90387606,
    sha256: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
  },
} satisfies Record<string, ModelFile>;

export type Precision = keyof typeof WEIGHTS;

export function filesOf(precision: Precision): ModelFile[] {
  return [...TOKENIZER_FILES, WEIGHTS[precision]];
}

export function sizeOf(precision: Precision): number {
  return filesOf(precision).reduce((sum, file) => sum + file.bytes, 0);
}

export async function isPinned(file: ModelFile, bytes: ArrayBuffer): Promise<boolean> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))) === file.sha256;
}
