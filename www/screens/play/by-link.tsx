// A game by link: sending a move, and what else the player can do about the game.
import type { LinkView, PlayAction, PlayView } from "#protocol";
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button, type ButtonKind, Buttons, Links } from "../../parts/button.js";
import { addressOf, useHandover } from "../../parts/share.js";
import { Sheet } from "../../parts/sheet.js";
import { EndLinks, Step, reviewOf } from "./finale.js";
import { NameField } from "./name-field.js";

const inPlay = (action: PlayAction) => ({ type: "inPlay", action }) as const;

export function ByLink({ screen, link }: { screen: PlayView; link: LinkView }) {
  const app = useApp();
  const { view, words } = app;
  const { fragment, isSent } = link;
  const isOver = screen.finale !== null;
  const isUnsent = Boolean(fragment) && !isSent;
  const { share, copy, report } = useHandover(words, fragment, "link.copied");

  async function handOver(how: typeof share, lead: string) {
    const result = await how(lead + addressOf(app, fragment ?? ""));
    const now = app.view.screen;
    const isSame = now.type === "play" && now.link?.fragment === fragment;
    if (result !== "canceled" && isSame) app.send(inPlay({ type: "sent" }));
  }

  const what = isSent ? "again" : isOver ? "result" : view.state.ply ? "move" : "invitation";
  const message = words.say(isOver ? "link.message.over" : "link.message.turn");
  const sending = (main: ButtonKind, other: ButtonKind) =>
    fragment && (
      <>
        <Button kind={other} onClick={() => handOver(copy, "")}>
          {words.say("share.link")}
        </Button>
        <Button kind={main} onClick={() => handOver(share, `${message} `)}>
          {words.say(`link.send.${what}`)}
        </Button>
      </>
    );
  const ending = (main: ButtonKind, other: ButtonKind) => (
    <>
      {screen.canReview && (
        <Step kind={other} label={words.say("action.review")} action={reviewOf(screen)} />
      )}
      {/* A friend who never gets the result would go on waiting in this game. */}
      {!isUnsent && (
        <Step kind={main} label={words.say("link.rematch")} action={inPlay({ type: "rematch" })} />
      )}
    </>
  );
  const opener = (sheet: string, key: string) => (
    <Step kind="link" label={words.say(key)} action={{ type: "showSheet", sheet }} />
  );

  if (isOver) {
    const [first, second] = isUnsent ? [sending, ending] : [ending, sending];
    return (
      <>
        {report}
        <Buttons>{first("main", "quiet")}</Buttons>
        <EndLinks screen={screen}>{second("link", "link")}</EndLinks>
      </>
    );
  }
  const explanation = fragment
    ? !view.settings.site && "link.opensAtSite"
    : link.isNew && "link.how";
  return (
    <>
      <div class="by-link">
        {report}
        {explanation && <p class="muted">{words.say(explanation)}</p>}
      </div>
      <Buttons>{sending(isSent ? "quiet" : "main", "quiet")}</Buttons>
      {/* Otherwise the row of controls and More have these. */}
      {view.settings.controls !== "full" && (
        <Links>
          {link.canTakeBack && (
            <Step
              kind="link"
              label={words.say("link.takeBack")}
              action={inPlay({ type: "takeBack" })}
            />
          )}
          {opener("name", "link.name")}
          {link.canResign && opener("resign", "link.resign")}
        </Links>
      )}
      {view.sheet === "name" && <NameSheet name={link.ownName} />}
      <ResignSheet />
    </>
  );
}

function NameSheet({ name }: { name: string }) {
  const { words, send } = useApp();
  const [typed, setTyped] = useState(name);
  function save(value: string) {
    send({ type: "choose", setting: { type: "ownName", value: value.trim() } });
    send({ type: "showSheet", sheet: null });
  }
  return (
    <Sheet
      name="name"
      title={words.say("link.name")}
      footer={
        <Buttons>
          {name && <Button onClick={() => save("")}>{words.say("link.removeName")}</Button>}
          <Button kind="main" onClick={() => save(typed)}>
            {words.say("link.saveName")}
          </Button>
        </Buttons>
      }
    >
      <NameField value={typed} onChange={setTyped} onEnter={() => save(typed)} />
    </Sheet>
  );
}

function ResignSheet() {
  const { words, send } = useApp();
  const close = () => send({ type: "showSheet", sheet: null });
  function resign() {
    close();
    send(inPlay({ type: "resign" }));
  }
  return (
    <Sheet
      name="resign"
      title={words.say("link.resign.ask")}
      footer={
        <Buttons>
          <Button onClick={close}>{words.say("link.resign.keep")}</Button>
          <Button kind="main" onClick={resign}>
            {words.say("link.resign")}
          </Button>
        </Buttons>
      }
    >
      <p class="muted">{words.say("link.resign.about")}</p>
    </Sheet>
  );
}
