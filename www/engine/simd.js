// Chooses between the two builds of the engine.
import { engineSimdWasm, engineWasm } from "#files";

/** The smallest module that needs SIMD128: it declares one function type, taking a v128. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

export const fastestEngineWasm = () =>
  WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? engineSimdWasm() : engineWasm();
