// Detects Apple's devices and browsers, which need special handling.

/** Every browser on an iPhone or iPad is WebKit, and an iPad calls itself a Mac. */
export const isApplePhone = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

export const isSafari = () => isApplePhone() || Boolean(navigator.vendor?.startsWith("Apple"));
