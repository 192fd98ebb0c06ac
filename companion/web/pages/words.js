// The pages' own words, which the server gives in this phone's language.

export const chosenLanguage = new URLSearchParams(location.search).get("lang") ?? "";

/** @type {Record<string, string>} */
let words = {};

export async function loadWords() {
  const loaded = await (
    await fetch(`/words.json?${new URLSearchParams({ lang: chosenLanguage })}`)
  ).json();
  words = loaded.words;
  document.documentElement.lang = loaded.language;
}

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return (words[key] ?? key).replace(/{(\w+)}/g, (_, name) => String(values[name]));
}
