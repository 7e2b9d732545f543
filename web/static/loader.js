// Downloads the module, shows how far it is, and starts it. Everything else is Go.
"use strict";
(() => {
  const { version, bytes } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
  const bar = /** @type {HTMLProgressElement} */ (loader.querySelector("progress"));
  const message = /** @type {HTMLElement} */ (loader.querySelector("[role=status]"));

  /**
   * Runs a step, and turns its failure into words for the user.
   * @template T
   * @param {string} explanation
   * @param {() => Promise<T>} step
   * @returns {Promise<T>}
   */
  async function explained(explanation, step) {
    try {
      return await step();
    } catch (cause) {
      throw new Error(`${explanation} (${cause instanceof Error ? cause.message : cause})`);
    }
  }

  /**
   * Reads the body itself, so the host may send the module with any type or compression.
   * @param {Response} response
   * @returns {Promise<ArrayBuffer>}
   */
  function readWithProgress(response) {
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        bar.value = received / Number(bytes);
        output.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  }

  /** @returns {Promise<ArrayBuffer>} */
  async function download() {
    const interrupted = "Coppice could not be downloaded. Check your connection, and that nothing blocks coppice.wasm, then reload.";
    const response = await explained(interrupted, () => fetch(`coppice.wasm?v=${version}`));
    if (!response.ok) {
      throw new Error(`The file coppice.wasm is missing from this site, or the site refuses to send it (status ${response.status}). Tell whoever runs the site.`);
    }
    const content = await explained(interrupted, () => readWithProgress(response));
    if (new TextDecoder().decode(content.slice(0, 4)) !== "\0asm") {
      throw new Error("The file coppice.wasm is missing from this site: something else came in its place. Tell whoever runs the site.");
    }
    if (content.byteLength < Number(bytes)) {
      throw new Error("Only part of coppice.wasm arrived. Reload the page; if it happens again, tell whoever runs the site.");
    }
    return content;
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      throw new Error("Coppice needs WebAssembly, which this browser lacks or has turned off. Try an up-to-date browser, or leave its strictest security mode for this site.");
    }
    if (location.protocol === "file:") {
      throw new Error("Browsers do not load this page from a folder. Serve the folder instead, for example with “coppice serve”.");
    }
    if (typeof Go !== "function") {
      throw new Error("The file wasm_exec.js is missing from this site, or is blocked. Tell whoever runs the site.");
    }
    const content = await download();
    const go = new Go();
    const { module, instance } = await explained(
      "The browser would not start Coppice. WebAssembly may be blocked by a setting or by the site, or coppice.wasm is damaged.",
      () => WebAssembly.instantiate(content, go.importObject),
    );
    Object.assign(globalThis, { coppice: { module, workerURL: `worker.js?v=${version}` } });
    loader.hidden = true;
    await go.run(instance);
    throw new Error("Coppice has stopped because of a fault of its own. Reload the page to start again.");
  }

  start().catch((/** @type {Error} */ error) => {
    loader.hidden = false;
    bar.hidden = true;
    message.role = "alert";
    message.textContent = error.message;
  });
})();
