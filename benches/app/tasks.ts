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
  const times = tasks.map(({ dur = 0 }) => dur / 1000);
  const [longest, over] = [Math.max(...times).toFixed(0), times.filter((ms) => ms > 50).length];
  return over > 0 ? `${longest} ms (${over} over 50)` : `${longest} ms`;
}
