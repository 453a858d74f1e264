// The decoder's WebAssembly on the current thread.
import init, { decode } from "#decoder";

export async function decodeWith(wasm: Uint8Array<ArrayBuffer>, bytes: Uint8Array) {
  await init({ module_or_path: wasm });
  return decode(bytes);
}
