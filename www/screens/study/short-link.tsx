import { Button, type ControlProps } from "../../parts/button.js";
import { Icon } from "../../parts/icon.js";

const PATHS = {
  filter: "M4 6h16M7 12h10M10 18h4",
  files: "M3 19V5h6l2 3h10v11z",
  list: "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
  pause: "M9 6v12M15 6v12",
  start: "M8 5v14l11-7z",
};

type Props = ControlProps & { icon: keyof typeof PATHS; label: string };

/** A link that shows its icon in place of its label where the study is narrow. */
export const ShortLink = ({ icon, label, ...rest }: Props) => (
  <Button kind="link" class="short-link" aria-label={label} {...rest}>
    <Icon name={{ path: PATHS[icon] }} />
    <span>{label}</span>
  </Button>
);
