const CATEGORIES = ["toplevel", "__metadata"];

/** The longest task on Chromium's main thread during `work`, with the CPU slowed `rate` times. */
export async function longestTask(page, rate, work) {
  const browser = page.context().browser();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(thread);
  const tasks = traceEvents.filter(
    (one) => one.name === "ThreadControllerImpl::RunTask" && main.includes(thread(one)),
  );
  if (tasks.length === 0) throw new Error("the trace holds no task");
  const longest = (clock) => (Math.max(...tasks.map((one) => one[clock] ?? 0)) / 1000).toFixed(0);
  const over = tasks.filter(({ dur }) => dur > 50_000).length;
  // The thread's own time leaves out waiting for a core, which the slowing and the drawing also use.
  return `${longest("dur")} ms (${longest("tdur")} running${over > 0 ? `, ${over} over 50` : ""})`;
}
