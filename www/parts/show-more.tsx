import { useEffect, useRef } from "preact/hooks";
import { useApp } from "../host/context.js";
import { Button, Links } from "./button.js";

interface Props {
  /** How many rows there are. A list that has grown may still not fill its box. */
  count: number;
  onMore(): void;
}

/** The end of a list that has more. Scrolling near it does what pressing it does. */
export function ShowMore({ count, onMore }: Props) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const node = end.current!;
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && onMore(), {
      root: node.closest(".scrolls, .sheet-body"),
      rootMargin: "300px",
    });
    observer.observe(node);
    return () => observer.disconnect();
  }, [count]);
  return (
    <div ref={end}>
      <Links>
        <Button kind="link" onClick={onMore}>
          {useApp().words.say("list.more")}
        </Button>
      </Links>
    </div>
  );
}
