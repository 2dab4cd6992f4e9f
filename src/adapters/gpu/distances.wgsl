struct Probe {
  signs: u32,
  mask: u32,
}

@group(0) @binding(0) var<storage, read> probe: array<Probe>;
@group(0) @binding(1) var<storage, read> signs: array<u32>;
// Two rows share a word, so that the result reads as 16-bit numbers.
@group(0) @binding(2) var<storage, read_write> distances: array<u32>;

override GROUP_SIZE: u32;

fn distanceOf(row: u32) -> u32 {
  let words = arrayLength(&probe);
  var count = 0u;
  for (var word = 0u; word < words; word++) {
    count += countOneBits((signs[row * words + word] ^ probe[word].signs) & probe[word].mask);
  }
  return count;
}

@compute @workgroup_size(GROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let lastRow = arrayLength(&signs) / arrayLength(&probe) - 1u;
  let row = id.x * 2u;
  if (row <= lastRow) {
    distances[id.x] = distanceOf(row) | (distanceOf(min(row + 1u, lastRow)) << 16u);
  }
}
