// Starts the page, and gives it the site's own files. This is the only code in the page that can make a request.
(() => {
  "use strict";

  const folder = document.currentScript.src;
  const singleFile = !folder;

  // The single-file page carries each file inline, gzipped and in base64.
  async function load(path) {
    if (singleFile) {
      const text = document.getElementById(path.split("/").pop()).textContent;
      const bytes = Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    }
    const response = await fetch(new URL(path, folder));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.blob();
  }

  const compile = async (path) => WebAssembly.compile(await (await load(path)).arrayBuffer());

  // Makes what a module calls to get its late part. `late` gives that, compiled.
  const lateLoader = (late) => async (callback, data) => {
    const main = wasm_bindgen.initSync();
    const linking = late().then((module) => WebAssembly.instantiate(module, { __wasm_split: main }));
    main.__indirect_function_table.get(callback)(data, await linking.then(() => true, () => false));
  };

  // Runs in a worker, and takes the messages that are no jobs: its module, its late part, and word that this failed to come.
  function startInWorker(lateLoader) {
    let onFailure, onLate;
    const late = new Promise((resolve) => (onLate = resolve));
    const attempts = [Promise.race([late, new Promise((resolve) => (onFailure = resolve))]), late];
    globalThis.loadLatePart = lateLoader(() => attempts.shift());
    addEventListener("message", (event) => {
      const { module, late, hasFailed } = event.data;
      if (module) wasm_bindgen.initSync({ module });
      else if (late) onLate(late);
      else if (hasFailed) onFailure();
      else return;
      event.stopImmediatePropagation();
    });
  }

  // A worker inherits the page's Content-Security-Policy only when it starts from a blob.
  async function loadWorker() {
    const [glue, module] = await Promise.all([load("worker.js"), compile("worker_bg.wasm")]);
    const start = `\n(${startInWorker})(${lateLoader});`;
    return { url: URL.createObjectURL(new Blob([glue, start], { type: "text/javascript" })), module };
  }

  // Keeps what has arrived, and tries again after a failure.
  function once(fetchAll) {
    let loading;
    return () =>
      (loading ??= fetchAll().catch((error) => {
        loading = undefined;
        throw error;
      }));
  }

  const workerFiles = once(loadWorker);
  // Every visit fetches these after the worker, in this order, so no request tells what the readings are like.
  let onLateWorker;
  const lateWorkerHasCome = new Promise((resolve) => (onLateWorker = resolve));
  const lateWorker = once(() => workerFiles().then(() => compile("worker_late.wasm")).then(onLateWorker));
  const latePage = once(() => lateWorker().then(() => compile("page_late.wasm")));
  globalThis.loadLatePart = lateLoader(latePage);

  const LANGUAGE_KEY = "meterlens-language";
  const picker = document.getElementById("language");
  const languages = [...picker.options].map((option) => option.value);
  const notice = document.getElementById("boot");
  // In English until a language has been fetched.
  const message = (id) => language?.screen[id] ?? document.querySelector(`[data-message=${id}]`).textContent;
  let language, onLanguage;

  // A private window may refuse all storage.
  function stored(use) {
    try {
      return use(localStorage);
    } catch {}
  }

  function writtenAlike(first, second) {
    const [one, other] = [first, second].map((tag) => new Intl.Locale(tag).maximize());
    return one.language === other.language && one.script === other.script;
  }

  // Some browsers on Linux report the system's name for a locale, which is no language tag.
  const preferred = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(tag));

  function firstLanguage() {
    const offered = preferred.flatMap((tag) => languages.filter((own) => writtenAlike(own, tag)));
    return [stored((storage) => storage.getItem(LANGUAGE_KEY)), ...offered].find((tag) => languages.includes(tag)) ?? "en";
  }

  // Numbers and dates follow the user's region too: English in Britain, or German in Switzerland.
  function localeOf(tag) {
    const regions = [...preferred.filter((other) => writtenAlike(tag, other)), ...preferred].map((other) => new Intl.Locale(other).region);
    return new Intl.Locale(tag, { region: regions.find(Boolean) }).toString();
  }

  async function speak(tag) {
    picker.value = tag;
    const fetched = JSON.parse(await (await load(`${tag}.json`)).text());
    // A later choice wins, but the page cannot start without any.
    if (language && picker.value !== tag) return;
    language = { ...fetched, locale: localeOf(tag) };
    document.documentElement.lang = tag;
    for (const element of worded) element.textContent = message(element.dataset.message);
    document.body.dataset.dropHint = message("first-screen-drop-hint");
    document.querySelector("meta[name=description]").content = message("first-screen-description");
    document.querySelector("link[rel=manifest]")?.setAttribute("href", language.manifest);
    onLanguage?.(language.locale, language.catalogue);
  }

  // Gathered now, since the page takes the first screen out of the document while a home is open.
  const worded = document.querySelectorAll("[data-message]");
  picker.onchange = () => {
    const tag = picker.value;
    speak(tag).then(
      () => stored((storage) => storage.setItem(LANGUAGE_KEY, tag)),
      () => (picker.value = document.documentElement.lang),
    );
  };

  function say(text, state) {
    notice.textContent = text;
    notice.hidden = false;
    notice.classList.toggle("failure", state === "failed");
    notice.parentElement.dataset.audit = state;
  }

  // Files, or a sample home's key. A choice waits here until the page's code has arrived.
  const handlers = {};
  const early = { files: [], sample: [] };
  let choose = (kind, choice) => {
    if (handlers[kind]) return handlers[kind](choice);
    early[kind].push(choice);
    say(message("first-screen-starting"), "working");
  };

  function fail(text) {
    choose = () => {};
    say(text, "failed");
  }

  for (const button of document.querySelectorAll("[data-sample]")) {
    button.onclick = () => choose("sample", button.dataset.sample);
  }
  document.getElementById("files").onchange = ({ target }) => {
    if (target.files.length) choose("files", [...target.files]);
    target.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover" || !!event.relatedTarget);
      if (type === "drop" && event.dataTransfer.files.length) choose("files", [...event.dataTransfer.files]);
    });
  }

  globalThis.meterlens = {
    onChoice(kind, handler) {
      handlers[kind] = handler;
      early[kind].splice(0).forEach((choice) => handler(choice));
    },

    onLanguage(handler) {
      onLanguage = handler;
      handler(language.locale, language.catalogue);
    },

    sampleHome: (name) => load(`../${name}`),

    async startWorker() {
      const { url, module } = await workerFiles();
      const worker = new Worker(url);
      worker.postMessage({ module });
      lateWorker().catch(() => worker.postMessage({ hasFailed: true }));
      lateWorkerHasCome.then((late) => worker.postMessage({ late }));
      return worker;
    },

    async erase() {
      stored((storage) => storage.removeItem(LANGUAGE_KEY));
      const registration = singleFile ? undefined : await navigator.serviceWorker?.getRegistration();
      if (!registration) return;
      await registration.unregister();
      const names = (await caches.keys()).filter((name) => name.startsWith(`${registration.scope} `));
      await Promise.all(names.map((name) => caches.delete(name)));
    },
  };

  // The smallest module that holds a SIMD instruction.
  const simdProbe = Uint8Array.of(
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  );

  async function start() {
    const tag = firstLanguage();
    document.body.classList.toggle("translating", tag !== "en");
    const speaking = speak(tag).finally(() => document.body.classList.remove("translating"));
    if (!globalThis.WebAssembly?.validate(simdProbe)) {
      await speaking.catch(() => {});
      return fail(message("first-screen-old-browser"));
    }
    // The first one loads the browser's time zones, which is better done while the page's code is on its way.
    setTimeout(() => new Intl.DateTimeFormat());
    try {
      const [module] = await Promise.all([compile("page_bg.wasm"), speaking]);
      await wasm_bindgen({ module_or_path: module });
    } catch (error) {
      return fail(`${message("first-screen-not-started")} (${error.message})`);
    }
    // Both are head starts: a failure shows when the worker is needed, and the page works without an offline copy.
    await latePage().catch(() => {});
    if (!singleFile) await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  start();
})();
