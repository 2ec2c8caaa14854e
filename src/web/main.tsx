import { render } from "preact";
import { App } from "./app.tsx";

/** The service worker fetches the whole build, so it waits until the first load is out of the way. */
const OFFLINE_DELAY_MS = 1000;

render(<App />, document.body);

setTimeout(async () => {
  try {
    await navigator.serviceWorker.register("./service-worker.js");
  } catch {
    // Plain HTTP hosts and blocked storage allow no service worker. The page then works online only.
  }
}, OFFLINE_DELAY_MS);
