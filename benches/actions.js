// What a user does with an open home, each in milliseconds.
import { enter, press, quantile, timed, visit, withFile } from "./harness.js";

export const actions = (file) =>
  withFile(file, async (page) => {
    const took = {};
    const note = async (name, result) => (took[name] = (await result).everything);
    const range = (label) => timed(page, () => page.selectOption("[aria-label='Date range']", { label }));
    const frames = async (name, work) => (took[`A frame while ${name}, 95th percentile`] = quantile(await page.evaluate(work), 0.95));

    await note("Enter a price, to the plan", enter(page, "Price per kWh", "0.25"));
    await note("Change the date range", range("Last 90 days"));
    await range("All readings");
    await page.click("summary:text-is('About your home')");
    await note("Find a town", timed(page, () => page.fill("input[name=town]", "Lyon")));
    await note("Say that there is no car", timed(page, () => page.click("[aria-label^='A car'] button >> nth=1")));
    await note("Open the Patterns view", visit(page, "patterns"));
    await visit(page, "costs");
    await note("Change the tariff, to new bills", enter(page, "Price per kWh", "0.3"));
    await visit(page, "what-if");
    await note("Try a battery, with every size", press(page, "Battery"));
    await frames("a what-if slider moves", () => probe.slide());
    await visit(page, "timeline");
    await frames("zooming and panning", () => probe.zoomAndPan());
    await visit(page, "appliances");
    await note("Teach one run", enter(page, "It was…", "Kiln"));
    await visit(page, "export");
    await note("Export watts per appliance", press(page, "Watts per appliance (CSV)"));
    await note("Remember the home", press(page, "Remember on this device"));
    took["Longest main-thread task (0: none over 50 ms)"] = await page.evaluate(() => probe.longestTask);

    // Without this, a reload opens the home at once.
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(page.url().split("#")[0], { waitUntil: "networkidle" });
    await page.waitForFunction(() => probe.jobs.length > 0);
    const opened = await timed(page, () => page.click("button:text-is('Open')"));
    return { ...took, "Open the remembered home, to totals": opened.totals, "The same, to everything": opened.everything };
  });
