// Run in a process of its own: prints how long one engine takes to be ready, in milliseconds.
// With a folder as its argument that is the peer, and otherwise this project's engine.

const [folder] = process.argv.slice(2);
const [start, used] = [performance.now(), process.cpuUsage()];
if (folder) await (await import("./peer.js")).loadPeer(folder);
else await (await import("neighborhood-reversi/engine")).load_engine();
const { user, system } = process.cpuUsage(used);
console.log(JSON.stringify({ clock: performance.now() - start, processor: (user + system) / 1000 }));

export {};
