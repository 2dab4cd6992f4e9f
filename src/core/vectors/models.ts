/** Names the committed table, and changes whenever its vectors would. Stored vectors record it. */
export const TABLE_ID = 'words-1';

/** Relative to the site's root. */
export const TABLE_PATH = `models/${TABLE_ID}.bin`;

export interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** The deep tier's model, from which the table also starts. Apache-2.0. */
export const DEEP_MODEL = {
  name: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  width: 384,
  files: [
    { path: 'config.json', bytes: 650, sha256: '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7' },
    {
      path: 'tokenizer.json',
      bytes: 711661,
      sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    },
    {
      path: 'tokenizer_config.json',
      bytes: 366,
      sha256: '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
    },
    {
      path: 'onnx/model_quantized.onnx',
      bytes: 22972370,
      sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    },
  ],
} as const;

export function hubUrlOf(file: ModelFile): string {
  return `https://huggingface.co/${DEEP_MODEL.name}/resolve/${DEEP_MODEL.revision}/${file.path}`;
}
