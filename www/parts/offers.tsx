// What a refused record may have meant. Nothing is mended until the player picks one.
import type { RecordOffer } from "#protocol";
import { useApp } from "../host/context.js";
import { Details } from "./game-row.js";
import { Row } from "./row.js";

type Shown = Pick<RecordOffer, "label" | "moves" | "finalCount">;

interface Props<Offer> {
  /** The likeliest first. */
  offers: Offer[];
  onPick(offer: Offer): void;
}

export function Offers<Offer extends Shown>({ offers, onPick }: Props<Offer>) {
  const { words } = useApp();
  const details = ({ moves, finalCount }: Shown) => [
    words.say("list.moves", { count: moves }),
    finalCount?.join("–"),
  ];
  return (
    <div class="stack offers" role="group" aria-label={words.say("open.offers")}>
      {offers.map((offer, index) => (
        <Row
          key={index}
          card
          title={words.text(offer.label)}
          detail={<Details items={details(offer)} />}
          onClick={() => onPick(offer)}
        />
      ))}
    </div>
  );
}
