(() => {
  // What keeps someone from using the open page, as a list of sentences.
  const faults = new Set();
  const seen = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = channels(colour).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? ground(element.parentElement) : colour;
  };
  for (const element of seen("body *:not(.unseen, .unseen *)")) {
    const text = [...element.childNodes].filter((it) => it instanceof Text).map((it) => it.data).join("").trim();
    if (!text) continue;
    const [dark, light] = [getComputedStyle(element).color, ground(element)].map(luminance).sort((a, b) => a - b);
    if ((light + 0.05) / (dark + 0.05) < 4.5) faults.add(`low contrast: ${text}`);
    if (text.includes("`") && !element.closest("pre, samp")) faults.add(`a raw backtick: ${text}`);
  }
  const repeated = (all) => all.filter((one, place) => all.indexOf(one) !== place);
  repeated(seen("button").map((it) => it.textContent)).forEach((name) => faults.add(`two buttons are called ${name}`));
  repeated([...document.querySelectorAll("[id]")].map((it) => it.id)).forEach((id) => faults.add(`two ids are ${id}`));
  seen("input, select").filter((it) => !it.labels.length).forEach((it) => faults.add(`no label: ${it.name}`));
  const levels = seen("h1, h2, h3").map((it) => Number(it.tagName[1]));
  if (levels.lastIndexOf(1) !== 0 || levels.some((level, place) => level > levels[place - 1] + 1)) faults.add(`headings: ${levels}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`it scrolls sideways: ${scrollWidth} wide`);
  const isOwn = (request) => location.protocol !== "file:" && request.name.startsWith(location.origin);
  performance.getEntriesByType("resource").filter((it) => !isOwn(it)).forEach((it) => faults.add(`it asks for ${it.name}`));
  return [...faults];
})()
