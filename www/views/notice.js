// The notice: a download's failure, or else what the session has to tell.
import { button, h } from "../dom.js";
import { icon } from "./icons.js";

export class Notice {
  node = h("div", { role: "alert" });
  #host;
  #context;
  #shown = "";

  /**
   * @param {import("../host/host.js").Host} host
   * @param {import("./types.js").Context} context
   */
  constructor(host, context) {
    this.#host = host;
    this.#context = context;
  }

  update() {
    const { started, loads } = this.#host;
    const { words } = this.#context;
    const [about, trouble] = [...loads.errors].pop() ?? [];
    const notice = started ? this.#context.view.notice : null;
    const message = (trouble ?? notice)?.message;
    const offer = trouble ? trouble.retry && "retry" : notice?.offer?.type;
    const shown = JSON.stringify([words.language, about, message, offer]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (!message) return this.node.replaceChildren();
    const closable = trouble ? about !== "widget" : !offer;
    const close = { class: "bare", "aria-label": words.say("action.close") };
    this.node.replaceChildren(
      h(
        "div",
        { class: "banner notice", "data-offer": offer, "data-about": message.key },
        h("p", {}, words.text(message)),
        offer
          ? button(words.say(`action.${offer}`), () => this.#answer(about, true), {
              class: "plain",
            })
          : "",
        closable ? button(icon("close"), () => this.#answer(about, false), close) : "",
      ),
    );
  }

  /**
   * @param {string | undefined} about the failed load that the notice is about, if there is one
   * @param {boolean} retry
   */
  #answer(about, retry) {
    if (about === undefined) return this.#context.send({ type: "answerNotice" });
    const { errors } = this.#host.loads;
    const trouble = errors.get(about);
    errors.delete(about);
    if (retry) trouble?.retry?.();
    this.#host.refresh();
  }
}
