//! What the page lends the arcade. The methods are explained where they are written, in `page/`.

use jiff::Timestamp;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;

    /// Unlike the date, this never jumps.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds_running() -> f64;

    #[wasm_bindgen(js_namespace = navigator, catch)]
    pub fn vibrate(milliseconds: u32) -> Result<bool, JsValue>;

    #[wasm_bindgen(js_namespace = sessionStorage, js_name = getItem, catch)]
    pub fn read_for_tab(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_namespace = sessionStorage, js_name = setItem, catch)]
    pub fn keep_for_tab(key: &str, text: &str) -> Result<(), JsValue>;

    /// `page/files.js`
    #[derive(Debug)]
    pub type FileMap;
    #[wasm_bindgen(method)]
    pub fn paths(this: &FileMap) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn bytes(this: &FileMap, path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub fn modified(this: &FileMap, path: &str) -> Option<f64>;
    #[wasm_bindgen(method)]
    pub fn write(this: &FileMap, path: &str, bytes: &[u8], modified: f64);
    #[wasm_bindgen(method)]
    pub fn remove(this: &FileMap, path: &str) -> bool;

    /// `page/exchange.js`
    pub type Exchange;
    #[wasm_bindgen(method)]
    pub fn copy(this: &Exchange, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Exchange);
    #[wasm_bindgen(method)]
    pub fn save(this: &Exchange, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub fn pick(this: &Exchange);
    #[wasm_bindgen(method, catch)]
    pub fn connect(this: &Exchange, url: Option<String>) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    pub fn send(this: &Exchange, message: &str);

    /// `page/renderer.js`
    pub type Renderer;
    #[wasm_bindgen(method, js_name = fitAtlas)]
    pub fn fit_atlas(this: &Renderer, side: u32);
    #[wasm_bindgen(method, js_name = patchAtlas)]
    pub fn patch_atlas(this: &Renderer, x: u32, y: u32, width: u32, height: u32, texels: &[u8]);
    #[wasm_bindgen(method)]
    pub fn draw(this: &Renderer, clear_colour: &[u8], vertices: &[u8], indices: &[u32]);
}

/// Where a tab keeps its ticket to a room.
pub const TICKET: &str = "grid-arcade room";

pub fn now() -> Timestamp {
    Timestamp::from_millisecond(milliseconds_since_1970() as i64).unwrap_or_default()
}
