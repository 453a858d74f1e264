import { Button, type ControlProps } from "../../parts/button.js";
import { Icon } from "../../parts/icon.js";

const PATHS = {
  promote: "M12 20V5M6 11l6-6 6 6",
  delete: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  filter: "M4 6h16M7 12h10M10 18h4",
  files: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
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
