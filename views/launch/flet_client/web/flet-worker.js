// Connects Flet's Python to our worker. Flet imports `flet_js`, and adds `start_connection` and `send` to it.

const flet = {};

export function offerToFlet(pyodide, documentUrl) {
  flet.documentUrl = documentUrl;
  pyodide.registerJsModule("flet_js", flet);
}

export const sendToFlet = (bytes) => flet.send(bytes);

/** Call once the app has run `ft.run`. `onMessage` is given each message for the client. */
export const connectFlet = (onMessage) => flet.start_connection((message) => onMessage(message.toJs()));
