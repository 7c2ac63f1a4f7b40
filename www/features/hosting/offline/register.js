export const isSavingData = () => Boolean(Reflect.get(navigator, "connection")?.saveData);

/** Has the browser store the site. It rejects where there are no service workers, as over plain http. */
export const registerWorker = async () =>
  navigator.serviceWorker.register(isSavingData() ? "sw.js?save-data" : "sw.js");
