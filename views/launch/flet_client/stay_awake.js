// Runs after Flet's no_sleep.js, which asks for the wake lock once. A browser takes the lock away at every
// switch of app, and WebKit grants one only within a tap.
{
  const wakelock = window.Wakelock;
  const toggle = wakelock.toggle;
  let wanted = false;
  let asking = false;

  const askAgain = async () => {
    if (!wanted || asking || document.hidden) return;
    asking = true;
    try {
      if (!(await wakelock.enabled()) && wanted) await toggle(true);
    } catch {
      // The lock was refused. The next tap asks again.
    }
    asking = false;
  };

  wakelock.toggle = (enable) => {
    wanted = enable;
    return toggle(enable);
  };
  document.addEventListener("visibilitychange", askAgain);
  for (const tap of ["pointerup", "touchend", "click"]) addEventListener(tap, askAgain, true);
}
