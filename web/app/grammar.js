// Links one of tree-sitter's grammars, as its makers build them, into the running engine.
// Each is a shared library: https://github.com/WebAssembly/tool-conventions/blob/main/DynamicLinking.md

const STACK_BYTES = 1 << 16;

/**
 * How much memory, and how many places in the table of functions, it asks for.
 * @param {WebAssembly.Module} module
 */
function needsOf(module) {
  const numbers = [0];
  let scale = 1;
  for (const byte of new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0])) {
    numbers[numbers.length - 1] += (byte & 127) * scale;
    scale = byte < 128 ? 1 : scale * 128;
    if (byte < 128) numbers.push(0);
  }
  const [, , bytes, , functions] = numbers;
  return { bytes, functions };
}

/**
 * @param {string} name
 * @param {ArrayBuffer} binary
 * @param {any} engine Its exports.
 * @returns {Promise<number>} The address of the grammar's TSLanguage.
 */
export async function linkGrammar(name, binary, engine) {
  const module = await WebAssembly.compile(binary);
  const { bytes, functions } = needsOf(module);
  const base = Math.ceil(engine.calloc(STACK_BYTES + bytes + 16, 1) / 16) * 16 + STACK_BYTES;
  const env = {
    ...engine,
    __memory_base: base,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, base),
    __table_base: engine.__indirect_function_table.grow(functions),
    __assert_fail() {
      throw new Error(`An assertion failed in the grammar of ${name}.`);
    },
  };
  const grammar = /** @type {Record<string, Function>} */ ((await WebAssembly.instantiate(module, { env })).exports);
  grammar.__wasm_apply_data_relocs();
  grammar.__wasm_call_ctors();
  return grammar[`tree_sitter_${name}`]();
}
