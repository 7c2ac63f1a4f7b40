// What the build makes of an import of a Fluent file: scripts/words/plugin.js.

declare module "*/en.ftl" {
  const catalog: import("./types.js").Catalog;
  export default catalog;
}

declare module "*/en.ftl?languages" {
  const languages: Record<string, import("./types.js").LanguageFacts>;
  export default languages;
}
