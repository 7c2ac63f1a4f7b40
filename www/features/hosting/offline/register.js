export const isSavingData = () => Boolean(Reflect.get(navigator, "connection")?.saveData);

export const workerAddress = () => (isSavingData() ? "sw.js?save-data" : "sw.js");

/** Has the browser store the site. It rejects where there are no service workers, as over plain http. */
export const registerWorker = async () => navigator.serviceWorker.register(workerAddress());
