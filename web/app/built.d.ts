// What site/build.mjs defines, and the modules that it can load and tsc cannot.

declare const DOWNLOADS: Record<string, Download>;
declare const ENGINE: { worker: string; wasm: string };
declare const RELEASE: { name: string; shell: string[] };

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

// An example in JavaScript. Without the suffix, tsc would check it as source.
declare module "*?text" {
  const text: string;
  export default text;
}

declare module "gyre-engine";
declare module "pyodide/pyodide.asm.mjs";
declare module "events";
declare module "node-inspect-extracted";

declare namespace WebAssembly {
  const Suspending: (new (wait: Function) => Function) | undefined;
  function promising(exported: Function): () => Promise<void>;
}
