/** The scan's first pass as a compute shader. It counts in whole numbers, so it equals the CPU's to the bit. */
import { perObject } from '../../core/model/memo';
import { startsOf } from '../../core/model/table';
import { distancesOf, probeOf, type Probe } from '../../core/vectors/nearest';
import { packVectors, type Vectors } from '../../core/vectors/vectors';
import code from './distances.wgsl?raw';

export type FirstPass = (sets: readonly Vectors[], probe: Probe) => Promise<Uint16Array[]>;

const GROUP_SIZE = 64;
const ROWS_PER_INVOCATION = 2;
/** WebGPU's default `minStorageBufferOffsetAlignment`. */
const ALIGNMENT = 256;

export const cpuFirstPass: FirstPass = async (sets, probe) => sets.map((vectors) => distancesOf(vectors, probe));

function alignedBytes(vectors: Vectors): number {
  return Math.ceil((vectors.scales.length * Uint16Array.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
}

/** Rejects if the device gives a wrong answer. The pass that it gives rejects once the device fails or is lost. */
export async function gpuFirstPass(device: GPUDevice): Promise<FirstPass> {
  const compute = { module: device.createShaderModule({ code }), constants: { GROUP_SIZE } };
  const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute });
  const layout = pipeline.getBindGroupLayout(0);
  const uploaded = perObject(({ signs }: Vectors) => upload(signs));

  function upload(values: Int32Array): GPUBuffer {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
    const buffer = device.createBuffer({ size: values.byteLength, usage });
    device.queue.writeBuffer(buffer, 0, values as Int32Array<ArrayBuffer>);
    return buffer;
  }

  function encode(sets: readonly Vectors[], probe: GPUBuffer, output: GPUBuffer, offsets: Uint32Array) {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    sets.forEach((vectors, set) => {
      if (vectors.scales.length === 0) return;
      const distances = { buffer: output, offset: offsets[set], size: alignedBytes(vectors) };
      const resources = [{ buffer: probe }, { buffer: uploaded(vectors) }, distances];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
      pass.dispatchWorkgroups(Math.ceil(vectors.scales.length / ROWS_PER_INVOCATION / GROUP_SIZE));
    });
    pass.end();
    return encoder;
  }

  const firstPass: FirstPass = async (sets, { signs, mask }) => {
    // A command that fails leaves zeros behind and throws nothing, and zeros would read as perfect matches.
    device.pushErrorScope('validation');
    const offsets = startsOf(sets.map(alignedBytes));
    const size = offsets[sets.length];
    const probe = upload(Int32Array.from([...signs].flatMap((word, index) => [word, mask[index]])));
    const output = device.createBuffer({ size, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
    const readable = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    try {
      const encoder = encode(sets, probe, output, offsets);
      encoder.copyBufferToBuffer(output, 0, readable, 0, size);
      device.queue.submit([encoder.finish()]);
      const [error] = await Promise.all([device.popErrorScope(), readable.mapAsync(GPUMapMode.READ)]);
      if (error) throw new Error(error.message);
      const bytes = readable.getMappedRange().slice(0);
      return sets.map((vectors, set) => new Uint16Array(bytes, offsets[set], vectors.scales.length));
    } finally {
      for (const buffer of [probe, output, readable]) buffer.destroy();
    }
  };
  await checkKnownAnswer(firstPass);
  return firstPass;
}

async function checkKnownAnswer(firstPass: FirstPass): Promise<void> {
  const width = 96;
  const wave = (seed: number) => Float32Array.from({ length: width }, (_, column) => Math.sin(seed * column ** 2));
  const list = Array.from({ length: 4 * GROUP_SIZE }, (_, row) => wave(row + 1));
  const sets = [packVectors(list.slice(0, 3), width), packVectors(list.slice(3), width)];
  const probe = probeOf(wave(0.5));
  if (String(await firstPass(sets, probe)) !== String(await cpuFirstPass(sets, probe))) {
    throw new Error('The GPU gave a wrong answer to a known scan.');
  }
}
