// Times the built page and the command beside their peers. `scripts/bench` sets it up.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { actions } from "./actions.js";
import { REPEATS, audit, browser, close, command, enter, load, medians, peer, quantile, row, slowedFourTimes } from "./harness.js";
import { table, time, times, visit, withFile, withPage } from "./harness.js";
import { makeInputs } from "./inputs.js";
import * as peers from "./peers.js";

// 20 sparrows at the start, then 20 and 4 scouts in each of 50 iterations.
const FITS = 20 + 50 * 24;

const [uci, ...wanted] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "meterlens-bench-"));
const files = await makeInputs(uci, folder);

const trainingRate = () =>
  withFile(files.yearOfHalfHours, async (page) => {
    await visit(page, "methods");
    await page.click("text=Forecast: wavelet LSTM");
    await page.uncheck("text=Split with the wavelet");
    await enter(page, "Steps read", "24");
    await enter(page, "Epochs", "1");
    await page.click("button:text-is('Train')");
    await page.waitForSelector("text=Seven-day mean, by the hour");
    // The last reports are the training's: one epoch is 4,096 windows.
    const news = (await page.evaluate(() => probe.news)).slice(-48);
    return { rate: (4096 * (news.at(-1).done - news[0].done) * 1000) / (news.at(-1).at - news[0].at) };
  });

const sections = {
  async peers() {
    table("Work", "Meterlens", "Peer", "Speed against the peer");
    const speed = (ms) => `${(statSync(uci).size / 1000 / ms).toFixed(0)} MB/s`;
    const [whole, udsv] = [await audit(uci), await peer(peers.udsv, uci)];
    row("Read the UCI file", speed(whole.reading), `uDSV, typed columns without dates: ${speed(udsv)}`, times(udsv / whole.reading));
    const [year, papa] = [await audit(files.yearOfMinutes), await peer(peers.papaParse, files.yearOfMinutes)];
    row("A year of minutes, to totals and charts", time(year.totals), `Papa Parse, parsing only: ${time(papa)}`, times(papa / year.totals));
    row("The same, to labels, forecast, findings and plan", time(year.everything), "the same", times(papa / year.everything));
    row("A year of half-hours, to everything", time((await audit(files.yearOfHalfHours)).everything), "", "");
    const slowed = await medians(() => withPage((page) => slowedFourTimes(() => load(page, files.yearOfHalfHours))));
    row("The same, with the processor slowed four times", time(slowed.everything), "", "");
    row("A solar home's year of half-hours, to everything", time((await audit(files.solarHome)).everything), "", "");
    row("The UCI file, to everything", time(whole.everything), "", "");
  },

  async training() {
    table("Training", "Meterlens", "Peer", "Speed against the peer");
    const [{ rate }, tensorFlow] = [await medians(trainingRate), await peer(peers.tensorFlow)];
    row("3×100 LSTM, 24 steps, batches of 64", `${rate.toFixed(0)} samples/s`, `TensorFlow.js, wasm: ${tensorFlow.toFixed(0)}`, times(rate / tensorFlow));
    const test = "test --locked --profile site -p meterlens -p meterlens-worker --target wasm32-unknown-unknown --no-default-features --features web --bench sparrow -- --nocapture";
    const log = execFileSync("cargo", test.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
    const fit = quantile([...log.matchAll(/search took (\d+)/g)].map(([, ms]) => ms / FITS), 0.5);
    const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
    const numpy = Number(execFileSync(process.env.PYTHON, ["benches/sparrow.py"], { env: { ...env, OPENBLAS_NUM_THREADS: "1" } }));
    row("Sparrow search on 14,000 runs, one fit", time(fit), `NumPy with pinv, native: ${time(numpy)}`, times(numpy / fit));
  },

  async sizes() {
    const release = readdirSync("dist").find((name) => statSync(join("dist", name)).isDirectory());
    const size = (...names) => `${(names.reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", release, name)), { level: 9 }).length, 0) / 1000).toFixed(0)} kB`;
    // A wasm memory never shrinks, so its size is its peak. Each worker is kept until it has been measured.
    const bytes = (worker) => worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
    const memory = async (workers) => `${((await Promise.all(workers.map(bytes))).reduce((a, b) => a + b) / 1e6).toFixed(0)} MB`;
    const [loaded, taught] = await withPage(async (page) => {
      await page.evaluate(() => (Worker.prototype.terminate = () => {}));
      await load(page, uci);
      const loaded = await memory(page.workers());
      await visit(page, "appliances");
      await enter(page, "It was…", "Kiln");
      return [loaded, await memory(page.workers())];
    });
    const firstScreen = ["../index.html", "../icon.svg", "main.css", "boot.js", "page.js", "en.json"];
    table("Size", "");
    row("The first screen, gzipped", size(...firstScreen));
    row("All that a half-hourly file's audit needs", size(...firstScreen, "page_bg.wasm", "worker.js", "worker_bg.wasm"));
    row("The rest, which follows in the background", size("worker_late.wasm", "page_late.wasm"));
    row("All workers' peak memory on the UCI file", loaded);
    row("The same, after teaching", taught);
  },

  async actions() {
    const columns = [];
    for (const file of [files.yearOfHalfHours, files.yearOfMinutes, uci]) columns.push(await medians(() => actions(file)));
    table("On the page", "A year of half-hours", "A year of minutes", "The UCI file");
    for (const name of Object.keys(columns[0])) row(name, ...columns.map((column) => time(column[name])));
  },

  async formats() {
    const inputs = {
      "30 days, a row every ten seconds": files.tenSeconds,
      "30 days, a row every second": files.oneSecond,
      "xlsx, 2,976 rows": files.smallXlsx,
      "xlsx, 105,120 rows": files.largeXlsx,
      "Green Button XML, 2,976 readings": files.smallXml,
      "Green Button XML, 105,120 readings": files.largeXml,
      "Merging twelve overlapping months of minutes": files.months,
    };
    table("Reading", "On the page", "`meterlens inspect`");
    for (const [name, file] of Object.entries(inputs)) row(name, time((await audit(file)).reading), time(await command("inspect", file)));
  },

  async command() {
    const both = async (...words) => [time(await command(...words, files.yearOfHalfHours)), time(await command(...words, files.months))];
    table("The command", "A year of half-hours", "A year of minutes");
    const tariff = ["--tariff", files.tariff];
    const commands = {
      inspect: [],
      appliances: [],
      "appliances --labels": [files.labels],
      "appliances --plug": [`kettle=${files.plug}`],
      "appliances --method pca-ssa-elm": [],
      forecast: [],
      bill: tariff,
      "what-if --battery 10,5 --solar 4,30,180": tariff,
      report: tariff,
    };
    for (const [words, more] of Object.entries(commands)) row(`\`${words}\``, ...(await both(...words.split(" "), ...more)));
    row("`appliances --labels`, with 50 names", ...(await both("appliances", "--labels", files.fiftyNames)));
    row("`solar`", time(await command("solar", files.solarHome)), "");

    table("`inspect` on a file for each day of minutes", "");
    const days = files.days();
    for (const count of [200, 2000]) row(`${count} files`, time(await command("inspect", days.slice(0, count))));
  },
};

try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}, medians of ${REPEATS} runs.`);
  for (const name of wanted.length ? wanted : Object.keys(sections)) await sections[name]();
} finally {
  await close();
  rmSync(folder, { recursive: true });
}
