// Python's files. They are large, so they are fetched on first use and then kept for use offline.

/** `offline.js` knows this name, and removes the caches of other versions. */
const CACHE = `gridjudge ${new URL(".", location.href)} ${PYTHON_FILES.folder}`;

export async function bytesAt(/** @type {string} */ path, onBytes = (/** @type {number} */ _count) => {}) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function pythonFiles(onProgress) {
  const files = Object.entries(PYTHON_FILES.sizes);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => onProgress((done += bytes) / total);
  // There is none on a plain http: address, or in some private windows.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);

  const get = async (/** @type {[string, number]} */ [name, size]) => {
    const path = `${PYTHON_FILES.folder}/${name}`;
    const kept = await (await cache?.match(path))?.arrayBuffer();
    if (kept) count(size);
    const bytes = kept ?? (await bytesAt(path, count));
    // A login page of a public network, say, must not be kept in its place.
    if (bytes.byteLength !== size) throw new Error(`${path} has the wrong size`);
    if (!kept) await cache?.put(path, new Response(bytes)).catch(() => {});
    return [name, bytes];
  };
  return Object.fromEntries(await Promise.all(files.map(get)));
}
