import { pipeline } from '@huggingface/transformers';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { resolve } from 'node:path';
import { DEEP_MODEL } from '../../src/core/vectors/models';
import { CONTINUES } from '../../src/core/vectors/table';
import { toUnitLength } from '../../src/core/vectors/vectors';
import { downloadModel } from './download';

const BATCH = 256;
/** The principal axes come from every so many pieces. */
const SAMPLE_STEP = 5;

/** The deep model's vector of each piece alone: centred, on its `width` principal axes, and of unit length. */
export async function distil(pieces: readonly string[], width: number): Promise<Float32Array[]> {
  const session_options = { intraOpNumThreads: 1 };
  const embed = await pipeline('feature-extraction', resolve(await downloadModel()), { dtype: 'q8', session_options });
  const vectors = new Matrix(pieces.length, DEEP_MODEL.width);
  for (let start = 0; start < pieces.length; start += BATCH) {
    const texts = pieces.slice(start, start + BATCH).map((piece) => piece.replace(CONTINUES, ''));
    const output = await embed(texts, { pooling: 'mean', normalize: true });
    vectors.setSubMatrix(output.tolist() as number[][], start, 0);
  }
  vectors.center('column');
  const sample = vectors.subMatrixRow([...pieces.keys()].filter((row) => row % SAMPLE_STEP === 0));
  const { eigenvectorMatrix } = new EigenvalueDecomposition(sample.transpose().mmul(sample), { assumeSymmetric: true });
  const axes = eigenvectorMatrix.flipRows().subMatrix(0, DEEP_MODEL.width - 1, 0, width - 1);
  return vectors
    .mmul(axes)
    .to2DArray()
    .map((row) => toUnitLength(Float32Array.from(row)));
}
