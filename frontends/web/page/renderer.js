// Hands a painted frame to the GPU, as the docs of `Frame` in arcade-paint say.
//
// A frame is blended in linear light, which a canvas cannot do. So its triangles are drawn on an
// sRGB texture, and a second pass copies that to the canvas.

const TRIANGLES = [`
  layout(location = 0) in vec4 positionAndUv;
  layout(location = 1) in vec4 vertexColour;
  uniform vec2 size;
  out vec2 uv;
  out vec4 colour;
  void main() {
    uv = positionAndUv.zw;
    colour = vertexColour;
    gl_Position = vec4((positionAndUv.xy / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  }`, `
  uniform sampler2D image;
  in vec2 uv;
  in vec4 colour;
  out vec4 pixel;
  void main() { pixel = texture(image, uv) * colour; }`,
];

const COPY = [`
  void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`, `
  uniform sampler2D image;
  out vec4 pixel;
  void main() {
    vec3 light = texelFetch(image, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    pixel = vec4(mix(curve, 12.92 * light, lessThan(light, vec3(0.0031308))), 1);
  }`,
];

const VERTEX_BYTES = 32;

export class Renderer {
  #gl;
  #triangles;
  #sizeUniform;
  #copy;
  #framebuffer;
  /** @type {WebGLTexture | null} */ #screen = null;
  /** @type {WebGLTexture | null} */ #atlas = null;
  #atlasSide = 0;
  #indexCount = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#triangles = link(gl, TRIANGLES);
    this.#sizeUniform = gl.getUniformLocation(this.#triangles, "size");
    this.#copy = link(gl, COPY);
    this.#framebuffer = gl.createFramebuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    for (const location of [0, 1]) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, VERTEX_BYTES, location * 16);
    }
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const gl = this.#gl;
    if (this.#screen && gl.canvas.width === width && gl.canvas.height === height) return;
    Object.assign(gl.canvas, { width, height });
    this.#screen = replaceTexture(gl, this.#screen, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#screen, 0);
    gl.viewport(0, 0, width, height);
  }

  /** Begins a frame. @param {number} side */
  fitAtlas(side) {
    if (side !== this.#atlasSide) this.#atlas = replaceTexture(this.#gl, this.#atlas, side, side);
    this.#atlasSide = side;
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#atlas);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {Uint8Array} texels */
  patchAtlas(x, y, width, height, texels) {
    const gl = this.#gl;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }

  /** @param {Uint8Array} clearColour @param {Uint8Array} vertices @param {Uint32Array} indices */
  draw(clearColour, vertices, indices) {
    const gl = this.#gl;
    const [red, green, blue] = Array.from(clearColour, linear);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.clearColor(red, green, blue, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.BLEND);
    gl.useProgram(this.#triangles);
    gl.uniform2f(this.#sizeUniform, gl.canvas.width, gl.canvas.height);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    if (indices.length > this.#indexCount) gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    this.#indexCount = Math.max(this.#indexCount, indices.length);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);

    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.disable(gl.BLEND);
    gl.useProgram(this.#copy);
    gl.bindTexture(gl.TEXTURE_2D, this.#screen);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}

/** @param {number} srgb From 0 to 255. */
function linear(srgb) {
  return srgb <= 10 ? srgb / 255 / 12.92 : ((srgb / 255 + 0.055) / 1.055) ** 2.4;
}

/**
 * @param {WebGL2RenderingContext} gl @param {WebGLTexture | null} old
 * @param {number} width @param {number} height
 */
function replaceTexture(gl, old, width, height) {
  gl.deleteTexture(old);
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.SRGB8_ALPHA8, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  return texture;
}

/** @param {WebGL2RenderingContext} gl @param {string[]} sources Of the vertex and the fragment shader. */
function link(gl, sources) {
  const program = gl.createProgram();
  [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((type, index) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;${sources[index]}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`A shader was refused: ${gl.getProgramInfoLog(program)}`);
  }
  return program;
}
