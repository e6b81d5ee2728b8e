// The module that `cargo site` generates from `src/lib.rs`.

export function initSync(options: { module: WebAssembly.Module }): void;
export function menu(): string;
export function answer(call: string): string;
