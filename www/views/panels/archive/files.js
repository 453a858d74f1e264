// Adding files to the archive, what came of that, and removing it.
import { button, h, reveal, setText } from "../../../dom.js";
import { fileInput } from "../files.js";
import { plainButton, row, stack, whenChanged } from "../parts.js";

/**
 * @import { Archive, Report } from "../../../host/archive/archive.js"
 * @import { Words } from "../../../locales/words.js"
 */

/** @param {import("../../types.js").Context} context */
export function archiveFiles(context) {
  const { words } = context;
  const input = fileInput(add, { multiple: true });
  const choose = () => input.click();
  const invitation = button(words.say("archive.invite"), choose, { class: "quiet" });

  const bar = h("progress", { "aria-label": words.say("archive.reading") });
  const reading = h("p", { class: "reading" }, words.say("archive.reading"), bar);
  const outcome = h("div", { role: "status" });
  const drawOutcome = whenChanged((/** @type {[Report | null, boolean]} */ [report, unsaved]) => {
    const faults = report ? faultsOf(words, report) : [];
    outcome.replaceChildren(
      report ? h("p", {}, gainsOf(words, report)) : "",
      ...[...faults, ...(unsaved ? [words.say("archive.unsaved")] : [])].map((text) =>
        h("p", { class: "problem" }, text),
      ),
    );
  });

  const total = h("small");
  const remove = plainButton(words.say("archive.remove"), () => ask(true));
  const cancel = plainButton(words.say("study.cancel"), () => ask(false));
  const actions = row(plainButton(words.say("archive.add"), choose), remove);
  const confirm = plainButton(words.say("archive.removeNow"), () => {
    ask(false);
    context.archive?.remove();
  });
  const question = stack(h("p", {}, words.say("archive.removeQuestion")), row(confirm, cancel));
  question.hidden = true;

  const status = h("div", {}, reading, outcome, input);
  /** Whether files have been chosen, and what came of them is still to be shown. */
  let isAdding = false;
  /** @type {Report | null | undefined} */
  let lastReport;

  /** @param {File[]} files */
  function add(files) {
    [isAdding, lastReport] = [true, context.archive?.report];
    context.archive?.add(files);
  }

  /** @param {boolean} asking */
  function ask(asking) {
    [actions.hidden, question.hidden] = [asking, !asking];
    (asking ? cancel : remove).focus();
  }

  return {
    invitation,
    choose,
    status,
    management: stack(total, actions, question),
    /** @param {Archive} archive */
    update({ contents, progress, report, hasUnsaved, hasFailed }) {
      invitation.hidden = Boolean(contents ?? progress) || hasFailed;
      total.hidden = !contents;
      reading.hidden = !progress;
      if (progress) [bar.max, bar.value] = [progress.total, progress.done];
      drawOutcome([report, hasUnsaved]);
      setText(total, words.say("archive.total", { count: contents?.games ?? 0 }));
      if (!isAdding || (!progress && report === lastReport)) return;
      [isAdding, lastReport] = [Boolean(progress), report];
      // The rest of the study is drawn first, since new games move what is above.
      queueMicrotask(() => reveal(status));
    },
  };
}

/**
 * @param {Words} words
 * @param {Report} report
 */
const gainsOf = (words, { games, repeated, nameFiles }) =>
  [
    (games > 0 || nameFiles === 0) && words.say("archive.added", { count: games }),
    repeated > 0 && words.say("archive.repeated", { count: repeated }),
    nameFiles > 0 && words.say("archive.named"),
  ]
    .filter(Boolean)
    .join(" ");

/**
 * @param {Words} words
 * @param {Report} report
 */
const faultsOf = (words, { faults }) =>
  faults.map(({ name, cause, bad }) =>
    bad
      ? words.say("archive.badGames", { name, cause, count: bad })
      : words.say("list.badFile", { name, cause }),
  );
