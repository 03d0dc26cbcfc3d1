/** What the page's JavaScript holds, from a heap snapshot, which first collects the garbage. */

export async function weighHeap(devtools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const bytes = { code: 0, native: 0, data: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = types[type][nodes[at + type]];
    bytes[kind in bytes ? kind : "data"] += nodes[at + size];
  }
  // The browser's own objects are `native`. Nodes, listeners and wasm memory are read apart.
  return { dataKB: Math.round(bytes.data / 1024), codeKB: Math.round(bytes.code / 1024) };
}
