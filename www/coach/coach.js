// The coach: hints, scores on the board, the review, and feedback on puzzle moves.
// The element fetches this file when it is first used.
import { button, h, styleSheet } from "../dom.js";
import { say } from "../say.js";
import { Inquiry } from "./inquiry.js";
import { Review, identify } from "./review.js";
import css from "./styles.css";
import { NOTABLE_LOSS, concerned, discsLost, pointAt, signed, verdictOn } from "./words.js";

/**
 * @import { Mark } from "#types"
 * @typedef {{ move: string, score: number, exact: boolean }} Scored
 * @typedef {Scored & { reason: string, squares: string[] }} Hint
 * @typedef {{ title: string, text?: string | null, tone?: "good" | "bad", marks?: Mark[], mistakeAt?: number }} Advice
 */

const HINT_MS = 400;
/** Scores are refined in short slices, so that a move never has to wait for, or kill, a search. */
const SCORE_SLICES_MS = [30, ...Array(24).fill(110)];

/** @type {CSSStyleSheet | undefined} */
let sheet;

export class Coach {
  #game;
  #layout;
  /** @type {Inquiry<Hint>} */
  #hint;
  /** @type {Inquiry<Scored[]>} */
  #scores;
  /** @type {Review | undefined} */
  #review;
  #reviewOpen = false;
  #adviceShown = "";

  /**
   * @param {import("../element/game.js").Game} game
   * @param {import("../element/layout.js").Layout} layout
   */
  constructor(game, layout) {
    this.#game = game;
    this.#layout = layout;
    this.#hint = new Inquiry(game);
    this.#scores = new Inquiry(game);
    layout.root.adoptedStyleSheets = [
      ...layout.root.adoptedStyleSheets,
      (sheet ??= styleSheet(css)),
    ];
  }

  hint() {
    const { view, knownBest } = this.#game;
    const { position } = view.state;
    if (!view.playable.length || this.#hint.subject === position) return;
    this.#hint.start(position, async function* (ask) {
      const hint = await ask({ method: "hint", position, thinkMs: HINT_MS });
      knownBest.set(position, hint.move);
      yield hint;
    });
  }

  review() {
    const game = this.#game;
    const { computer, state, study } = game.view;
    if (!study) game.send("study");
    const line = game.view.study;
    if (!line?.moves) return;
    if (this.#review?.identity !== identify(line)) {
      const player = (computer ?? state.winner) === "black" ? "white" : "black";
      this.#review?.stop();
      this.#review = new Review(game, player, () => this.#layout.revealBoard());
    }
    this.#reviewOpen = true;
    this.#review.run();
    this.#layout.report.scrollIntoView({ block: "nearest" });
  }

  update() {
    const { live, view } = this.#game;
    const question = live && view.playable.length ? view.state.position : undefined;
    this.#hint.keepOnlyFor(question);
    this.#followScores(this.#showsScores ? question : undefined);
    this.#followReview();
    const advice =
      this.#hintAdvice() ?? this.#puzzleAdvice() ?? this.#reviewAdvice() ?? this.#scoresAdvice();
    this.#show(advice);
    this.#layout.board.mark([
      ...(advice?.marks ?? []),
      ...this.#scoreMarks(!advice?.marks?.length),
    ]);
  }

  /** Whether the review is on screen, so that asking for it again would do nothing. */
  get reviewing() {
    return this.#reviewOpen;
  }

  /** Scores would give a puzzle away. */
  get #showsScores() {
    return this.#game.showsScores && this.#game.view.mode !== "puzzle";
  }

  /** @param {string | undefined} position */
  #followScores(position) {
    this.#scores.keepOnlyFor(position);
    if (!position || this.#scores.subject) return;
    /** @param {(request: import("../engine/thinker.js").Request) => Promise<Scored[]>} ask */
    async function* refine(ask) {
      for (const thinkMs of SCORE_SLICES_MS) {
        const scores = await ask({ method: "analyze", position, thinkMs });
        yield scores;
        if (scores.every(({ exact }) => exact)) return;
      }
    }
    this.#scores.start(position, refine, () => this.#game.showScores(false));
  }

  #followReview() {
    const { live, view } = this.#game;
    const review = this.#review;
    this.#reviewOpen &&= view.study !== null && identify(view.study) === review?.identity;
    if (!this.#reviewOpen || !live) review?.stop();
    const shown = this.#reviewOpen && view.mode === "replay" ? review : undefined;
    const { report } = this.#layout;
    if (report.firstChild !== (shown?.node ?? null))
      report.replaceChildren(...(shown ? [shown.node] : []));
    shown?.update(view.study?.ply ?? 0);
  }

  /** @returns {Advice | undefined} */
  #hintAdvice() {
    const { subject, answer } = this.#hint;
    if (!answer)
      return subject
        ? { title: say(this.#game.engine.loading ? "status.loadingEngine" : "coach.thinking") }
        : undefined;
    const marks = [pointAt(answer.move, "best"), ...concerned(answer.squares)];
    return { title: say("coach.hint"), text: answer.reason, marks };
  }

  /** @returns {Advice | undefined} */
  #puzzleAdvice() {
    const { verdict, view } = this.#game;
    if (view.stage === "solved") {
      const { black, white, over } = view.state;
      const title = over
        ? say("coach.playedOut", { black, white })
        : say("coach.found", { move: verdict?.move ?? "" });
      return { title, tone: "good" };
    }
    if (view.stage !== "failed" || !verdict) return undefined;
    const { move, score, loss, exact, reason, squares } = verdict;
    const [before, after] = [Math.sign(score), Math.sign(score - loss)];
    const key =
      exact && after > 0
        ? "coach.stillWins"
        : exact && before > 0
          ? "coach.losesWin"
          : "coach.worse";
    const title = say(key, { move, discs: discsLost(verdict) });
    return {
      title,
      text: reason,
      tone: "bad",
      marks: [pointAt(move, "mistake"), ...concerned(squares)],
    };
  }

  /** @returns {Advice | undefined} */
  #reviewAdvice() {
    const { mode, trialFrom, state } = this.#game.view;
    if (!this.#reviewOpen || !this.#review || mode !== "replay" || trialFrom !== null)
      return undefined;
    const grade = this.#review.grades[state.ply];
    if (!grade)
      return {
        title: say(this.#game.engine.loading ? "status.loadingEngine" : "coach.reviewTitle"),
        text: say("coach.reviewHelp"),
      };
    const title = verdictOn(grade, state.ply + 1);
    if (grade.loss < NOTABLE_LOSS) return { title, marks: [pointAt(grade.move, "best")] };
    const marks = [
      pointAt(grade.move, "mistake"),
      pointAt(grade.best, "best"),
      ...concerned(grade.squares),
    ];
    return { title, text: grade.reason, tone: "bad", marks, mistakeAt: state.ply };
  }

  /** @returns {Advice | undefined} It stays up between turns, so that the page does not jump. */
  #scoresAdvice() {
    return this.#showsScores ? { title: "", text: say("coach.scoresHelp") } : undefined;
  }

  /**
   * @param {boolean} ringBest
   * @returns {Mark[]}
   */
  #scoreMarks(ringBest) {
    const scores = this.#scores.answer ?? [];
    return scores.map(({ move, score, exact }) => ({
      square: move,
      pointer: ringBest && score === scores[0].score ? "best" : undefined,
      label: exact ? signed(score) : `(${signed(score)})`,
      spoken: say(exact ? "coach.score.exact" : "coach.score.estimate", { score: signed(score) }),
    }));
  }

  /** @param {Advice | undefined} advice */
  #show(advice) {
    const shown = JSON.stringify(advice ?? null);
    if (shown === this.#adviceShown) return;
    this.#adviceShown = shown;
    if (!advice) return this.#layout.advice.replaceChildren();
    const { title, text, tone, mistakeAt } = advice;
    const card = h(
      "div",
      { class: "stack says", "data-tone": tone },
      h("p", {}, h("b", {}, title), " ", text ?? ""),
    );
    if (this.#game.view.stage === "failed" && this.#game.settings.controls === "none") {
      // With no row of controls, this is the only way on.
      card.append(
        button(say("action.tryAgain"), () => this.#game.send("undo"), { class: "plain" }),
      );
    }
    if (mistakeAt !== undefined) card.append(...this.#mistakeActions(mistakeAt));
    this.#layout.advice.replaceChildren(card);
  }

  /** @param {number} ply */
  #mistakeActions(ply) {
    const [game, layout] = [this.#game, this.#layout];
    const copied = h("div", { class: "stack" });
    const tryAgain = () => {
      game.send("tryAgain", ply);
      layout.revealBoard();
    };
    const link = layout.sharing.linkTo(game.view.line, true);
    const actions = [
      button(say("action.tryAgain"), tryAgain, { class: "plain", "data-primary": true }),
    ];
    if (link)
      actions.push(
        button(say("coach.sharePuzzle"), () => layout.sharing.copy(link, copied), {
          class: "plain",
        }),
      );
    return [h("div", { class: "row" }, ...actions), copied];
  }
}
