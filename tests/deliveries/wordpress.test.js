// The plugin's zip in a real WordPress, from Debian's packages, with a database and a server of its own.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { DIST } from "../../scripts/setup/shell.js";
import { test } from "../browser/fixtures.js";
import { TablePage } from "../browser/harness.js";
import { freePort, useEveryModule, visit } from "../browser/hosts.js";
import { printed, scratch, serving } from "./programs.js";

const WORDPRESS = "/usr/share/wordpress";
const THEME = "twentytwentythree";

const config = (socket, url) => `<?php
  foreach ([
    'DB_NAME' => 'club', 'DB_USER' => 'root', 'DB_PASSWORD' => '', 'DB_HOST' => 'localhost:${socket}',
    'WP_HOME' => '${url}', 'WP_SITEURL' => '${url}', 'WP_DEFAULT_THEME' => '${THEME}', 'FS_METHOD' => 'direct',
    'WP_HTTP_BLOCK_EXTERNAL' => true, 'DISABLE_WP_CRON' => true, 'AUTOMATIC_UPDATER_DISABLED' => true,
  ] as $name => $value) define($name, $value);
  $table_prefix = 'wp_';
  require_once ABSPATH . 'wp-settings.php';`;

/** WordPress makes no request and sends no mail, and its pages name no other host. */
const KEEP_QUIET = `<?php
  add_filter('pre_http_request', fn() => new WP_Error('offline', 'No requests are made here.'));
  add_filter('pre_wp_mail', '__return_false');
  add_filter('pre_option_show_avatars', '__return_zero');
  remove_action('wp_head', 'print_emoji_detection_script', 7);
  remove_action('admin_print_scripts', 'print_emoji_detection_script');`;

/** With `?seo=2`, the post is rendered twice for its description before it is shown. */
const SEO_PLUGIN = `<?php
  add_action('template_redirect', function () {
    for ($done = 0; $done < ($_GET['seo'] ?? 0); $done++) do_shortcode(get_post()->post_content);
  });`;
const PASSWORD = "only for this test";

const INSTALL = `
  define('WP_INSTALLING', true);
  require 'wp-load.php';
  require 'wp-admin/includes/upgrade.php';
  wp_install('Club', 'organizer', 'organizer@example.org', false, '', wp_generate_password());
  update_option('permalink_structure', '');`;

/** Installs the zip as the upload screen does, and posts as an author, whose HTML is filtered. */
const PUBLISH = `
  require 'wp-load.php';
  require 'wp-admin/includes/admin.php';
  require 'wp-admin/includes/class-wp-upgrader.php';
  $upgrader = new Plugin_Upgrader(new Automatic_Upgrader_Skin());
  if ($upgrader->install('plugin.zip') !== true || activate_plugin($upgrader->plugin_info())) exit(1);
  wp_set_current_user(wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']));
  // The editor's welcome guide would fetch its pictures from another host.
  update_user_meta(get_current_user_id(), 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
  $publish = fn($text) => wp_insert_post(['post_title' => 'Reversi', 'post_content' => $text, 'post_status' => 'publish']);
  echo json_encode(array_map($publish, json_decode(getenv('POSTS'))));`;

/** What the first release stored for a board under this key, after D3 and C3. */
function savedByVersion1(key) {
  const sample = JSON.parse(
    JSON.parse(readFileSync("tests/samples/version-1/storage.json", "utf8"))["reversi:game:2364408332"],
  );
  const board = { version: 1, game: sample.id, begun_under: ["neighborhood|||"], moves: 2 };
  return {
    [`reversi:game:${sample.id}`]: JSON.stringify({ ...sample, game: { ...sample.game, moves: "d3c3" } }),
    [`reversi:board:${key}`]: JSON.stringify({
      ...board,
      pending: null,
      aside: null,
      sketch: null,
      in_lesson_mode: false,
    }),
  };
}

async function startWordPress(site) {
  assert.ok(existsSync(WORDPRESS), "Install the Debian packages that .ci/run lists.");
  const folder = scratch();
  const [data, socket, web] = ["data", "socket", "web"].map((name) => join(folder, name));
  const database = ["--no-defaults", `--datadir=${data}`, `--user=${userInfo().username}`, "--skip-networking"];
  printed(folder, "mariadb-install-db", [
    ...database,
    "--auth-root-authentication-method=normal",
    "--skip-name-resolve",
  ]);
  await serving(site, folder, "/usr/sbin/mariadbd", [...database, `--socket=${socket}`], /ready for connections/);
  printed(folder, "mariadb", ["--no-defaults", `--socket=${socket}`, "-uroot", "-e", "CREATE DATABASE club"]);

  const address = `127.0.0.1:${await freePort()}`;
  // Debian's copy is partly links, and its .htaccess and configuration point into /etc.
  printed(folder, "cp", ["-rL", WORDPRESS, web]);
  rmSync(join(web, "wp-config.php"));
  writeFileSync(join(web, "wp-config.php"), config(socket, `http://${address}`));
  mkdirSync(join(web, "wp-content/mu-plugins"));
  writeFileSync(join(web, "wp-content/mu-plugins/keep-quiet.php"), KEEP_QUIET);
  writeFileSync(join(web, "wp-content/mu-plugins/seo.php"), SEO_PLUGIN);
  cpSync(join(DIST, "reversi-wordpress.zip"), join(web, "plugin.zip"));
  printed(web, "php", ["-r", INSTALL]);
  await serving(site, web, "php", ["-S", address], /started/);
  return { web, url: `http://${address}/` };
}

test("the plugin installs, and an author's shortcodes become boards", async ({ site }) => {
  const { web, url } = await startWordPress(site);
  const position = `${"-".repeat(27)}OX------XO${"-".repeat(26)}XX`;
  const posts = [
    `[reversi opponent="1" opponent-side="light"]\n\n[reversi mode="replay" position="${position}" moves="f5 d6"]`,
    `[reversi opponent="1" opponent-side="light"]`,
    `[reversi rules='x" onmouseover="alert(1)' theme="<b>loud</b>" onclick="alert(1)"]`,
    '[reversi]\n\n<!-- wp:neighborhood-reversi/board {"rules":"classic"} /-->\n\n[reversi]',
    '[reversi public]\n\n[reversi mode="notice" notice="cut"]',
  ];
  const ids = JSON.parse(printed(web, "php", ["-r", PUBLISH], { POSTS: JSON.stringify(posts) }));
  const context = await site.device({ serviceWorkers: "allow" });
  const open = async (id) => new TablePage(await visit(context, `${url}?p=${id}`)).ready();

  const table = await open(ids[0]);
  const link = await useEveryModule(table);
  const replay = await new TablePage(table.page, table.page.locator("reversi-table").last()).ready();
  assert.deepEqual([await replay.transcript(), await replay.nameOf("h8")], ["f5d6", "H8, dark"]);
  assert.equal(await table.page.locator('script[src*="embed.js"]').count(), 1);
  assert.deepEqual(await table.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.equal(await (await open(ids[1])).transcript(), "");

  const followed = await visit(context, link);
  await followed.waitForURL(link.split("#")[0]);
  assert.equal(await new TablePage(followed).transcript(), await table.transcript());

  const { element } = await open(ids[2]);
  assert.deepEqual(await element.evaluate((board) => board.getAttributeNames()), [
    "rules",
    "theme",
    "lang",
    "storage-key",
    "former-storage-key",
  ]);
  await element.getByText('"x" onmouseover="alert(1)" is not one of').waitFor();
  await element.getByText('"<b>loud</b>" is not one of').waitFor();

  const inPublic = await open(ids[4]);
  await inPublic.says(/Sit down and play/);
  await inPublic.page.getByText("damaged or cut short").waitFor();

  await test.step("a board's key survives an SEO plugin, and takes over what the first release saved", async () => {
    const old = await site.device();
    const stem = `wordpress-1-${ids[3]}-`;
    const before = await visit(old, `${url}license.txt`);
    await before.evaluate((entries) => Object.assign(localStorage, entries), savedByVersion1(`${stem}4`));
    // Another post comes first, so that the old storage has been taken in by then.
    await new TablePage(await visit(old, `${url}?p=${ids[1]}`)).ready();
    for (const renders of [1, 2, 0]) {
      const page = await visit(old, `${url}?p=${ids[3]}&seo=${renders}`);
      const boards = await page.locator("reversi-table").all();
      const keys = await Promise.all(boards.map((board) => board.getAttribute("storage-key")));
      assert.deepEqual(keys, [`${stem}1`, `${stem}block1`, `${stem}2`]);
      const tables = await Promise.all(boards.map((board) => new TablePage(page, board).ready()));
      assert.deepEqual(await Promise.all(tables.map((table) => table.transcript())), ["", "", "d3c3"]);
      await tables[1].says(/Fill the four center/);
      await page.close();
    }
  });

  await test.step("the editor previews the block, and follows its settings", async () => {
    const page = await visit(await site.device({ viewport: { width: 1280, height: 900 } }), `${url}wp-login.php`);
    await page.route(
      (address) => address.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await page.request.post(`${url}wp-login.php`, { form: { log: "author", pwd: PASSWORD } });
    await page.goto(`${url}wp-admin/post.php?post=${ids[3]}&action=edit`, { timeout: 90_000 });
    const preview = page.frameLocator('iframe[title="Preview"]').getByRole("status");
    await preview.filter({ hasText: "Fill the four center" }).waitFor();
    await page.locator('[data-type="neighborhood-reversi/board"]').click();
    await page.getByLabel("Language", { exact: true }).selectOption("Español");
    await page.frameLocator('iframe[title="Preview"]').locator('html[lang="es"]').waitFor();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/block.png` });
  });
});
