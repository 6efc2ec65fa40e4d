// The page runs this by itself, so that the largest download does not wait for the other scripts.

export const download = fetch("arcade_bg.wasm");
