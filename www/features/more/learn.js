import { BookOpen, Play } from "lucide";
import { h } from "../../dom.js";
import { item, list } from "../../shell/controls/list.js";

/** @type {(context: import("./context.js").Context) => import("./context.js").Sheet} */
export default function learnSheet({ words, close, send, open }) {
  const lesson = () => {
    close();
    send("lesson");
  };
  const entries = list(
    item({ ...words.lesson, icon: Play, run: lesson }),
    item({ ...words.about, icon: BookOpen, run: () => open("learn/about") }),
  );
  return { title: words.learn.title, body: h("div", {}, entries) };
}
