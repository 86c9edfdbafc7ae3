// A network that a test can slow down, hold up or cut. It must run before the app's own scripts.
window.network = { up: true, delay: 0, held: null, sockets: new Set(), onRedraw: null };

window.WebSocket = class extends WebSocket {
  constructor(url) {
    // The app refuses a socket at any other path, which looks like no network.
    super(network.up ? url : `${url}-unreachable`);
    network.sockets.add(this);
    this.addEventListener("message", ({ data }) => {
      const isPatch = new Uint8Array(data)[2] === 2;
      if (isPatch && network.onRedraw) {
        setTimeout(network.onRedraw);
        network.onRedraw = null;
      }
    });
  }

  send(data) {
    const copy = data.slice(0);
    if (network.held && data.length > 0) network.held.push(() => super.send(copy));
    else setTimeout(() => super.send(copy), network.delay);
  }
};
