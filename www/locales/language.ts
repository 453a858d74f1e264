/** A tag's language and script, such as "zh Hans" for "zh-CN", or nothing if it is no tag. */
function writtenForm(tag: string) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

/**
 * The language for the first of `tags` that has one, or else English.
 * @param languages the tags that there is wording for
 */
export function chooseLanguage(languages: string[], tags: (string | null | undefined)[]) {
  for (const given of tags) {
    const tag = (given ?? "").trim().replaceAll("_", "-").toLowerCase();
    const language =
      languages.find((known) => known.toLowerCase() === tag) ??
      languages.find((known) => writtenForm(known) === writtenForm(tag));
    if (language) return language;
  }
  return "en";
}
