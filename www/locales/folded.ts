/** Without case or accents, so that "zoe" finds "Zoë". A word's last Σ has a lower case of its own. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("ς", "σ");
