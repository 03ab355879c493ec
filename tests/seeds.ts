/**
 * Gives the environment for each start of an app: the same games on every run, and new ones after
 * a restart. SEED picks another run's.
 */
export function seeds() {
  let next = Number(process.env.SEED ?? 0) * 1000;
  return () => ({ ...process.env, ADJOIN_TEST_SEED: String(next++) });
}
