// Debian's nginx with its usual habits, on loopback, and a volunteer who unzips the site into it.
import assert from "node:assert/strict";
import { readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { installFromDebian } from "../../scripts/setup/debian.js";
import { printed, scratch, serving } from "../deliveries/programs.js";
import { freePort } from "./hosts.js";

const config = (port) => `
  daemon off; master_process off; pid nginx.pid; error_log stderr notice;
  events {}
  http {
    include /etc/nginx/mime.types;
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`).join(" ")}
    server { listen 127.0.0.1:${port}; root web; }
  }`;

export async function startNginx(site, pages = {}) {
  assert.ok(installFromDebian(["nginx", "unzip"]), "Install Debian's nginx and unzip.");
  const port = await freePort();
  const files = Object.entries(pages).map(([name, html]) => [`web/${name}`, `<!doctype html>${html}`]);
  const folder = scratch({ "nginx.conf": config(port), "web/.keep": "", ...Object.fromEntries(files) });
  await serving(site, folder, "/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], /nginx\/[\d.]+/);
  const game = join(folder, "web/reversi");
  return {
    origin: `http://127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}/reversi/`,
    /** Replaces the site. With a `date`, every file gets that one, as from tools that flatten dates. */
    upload(dist, date) {
      rmSync(game, { recursive: true, force: true });
      printed(folder, "unzip", ["-q", join(dist, "reversi-site.zip"), "-d", game]);
      if (date) for (const path of readdirSync(game, { recursive: true })) utimesSync(join(game, path), date, date);
    },
  };
}
