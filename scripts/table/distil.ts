import { pipeline } from '@huggingface/transformers';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { DEEP_MODEL } from '../../src/core/vectors/deep-model';
import { toUnitLength } from '../../src/core/vectors/vectors';
import { downloadModel } from '../model/download';

const BATCH = 256;
/** The principal axes come from every so many words. */
const SAMPLE_STEP = 5;

/** The deep model's vector of each word alone: centred, on its `width` principal axes, and of unit length. */
export async function distil(words: readonly string[], width: number): Promise<Float32Array[]> {
  const session_options = { intraOpNumThreads: 1 };
  const embed = await pipeline('feature-extraction', await downloadModel('q8'), { dtype: 'q8', session_options });
  const vectors = new Matrix(words.length, DEEP_MODEL.width);
  for (let start = 0; start < words.length; start += BATCH) {
    const texts = words.slice(start, start + BATCH);
    const output = await embed(texts, { pooling: 'mean', normalize: true });
    vectors.setSubMatrix(output.tolist() as number[][], start, 0);
  }
  vectors.center('column');
  const sample = vectors.subMatrixRow([...words.keys()].filter((row) => row % SAMPLE_STEP === 0));
  const { eigenvectorMatrix } = new EigenvalueDecomposition(sample.transpose().mmul(sample), { assumeSymmetric: true });
  const axes = eigenvectorMatrix.flipRows().subMatrix(0, DEEP_MODEL.width - 1, 0, width - 1);
  return vectors
    .mmul(axes)
    .to2DArray()
    .map((row) => toUnitLength(Float32Array.from(row)));
}
