"use strict";

const PAGE_SIZE = 25;
const PREVIEW_LENGTH = 200;

// Strings become text nodes here, and nothing on this page is ever parsed as HTML.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function verdictRow([asked, verdict, probability, bad]) {
  const bar = element("span", "");
  bar.style.width = `${100 * probability}%`;
  return element(
    "tr",
    "",
    element("td", "", asked),
    element("td", bad ? "bad" : "", verdict),
    element("td", "", probability.toFixed(3), element("span", "chance", bar)),
  );
}

function detail(entry) {
  const about = [entry.model, entry.item, ...entry.tags].join(" · ");
  const made = element("div", "detail", element("p", "muted", about));
  for (const [heading, text] of entry.texts) {
    made.append(element("h4", "", heading), element("p", "text", text));
  }
  if (entry.verdicts.length) {
    const headings = element("tr", "", ...entry.columns.map((name) => element("th", "", name)));
    const body = element("tbody", "", ...entry.verdicts.map(verdictRow));
    made.append(element("table", "", element("thead", "", headings), body));
  }
  return made;
}

function entryElement(entry) {
  const preview = entry.texts[0]?.[1] ?? entry.tags.join(" · ");
  const summary = element(
    "summary",
    "",
    element("span", entry.bad ? "result bad" : "result", entry.result),
    element("b", "", entry.model),
    element("span", "", entry.item),
    element("span", "muted", preview.slice(0, PREVIEW_LENGTH)),
  );
  return element("details", "entry", summary, detail(entry));
}

function searchable(entry) {
  const texts = entry.texts.map(([, text]) => text);
  const criteria = entry.verdicts.map(([asked]) => asked);
  const parts = [entry.model, entry.item, entry.result, ...entry.tags, ...texts, ...criteria];
  return (entry.searchable ??= parts.join("\n").toLowerCase());
}

function setUp(listing) {
  const [data, search, model, count, list, more] = [
    "script", "input", "select", "output", ".entries", "button",
  ].map((selector) => listing.querySelector(selector));
  const entries = JSON.parse(data.textContent);
  let matches = [];

  function showMore() {
    const shown = list.childElementCount;
    list.append(...matches.slice(shown, shown + PAGE_SIZE).map(entryElement));
    more.hidden = list.childElementCount === matches.length;
    count.value = `Showing ${list.childElementCount} of ${matches.length.toLocaleString("en-GB")}`;
  }

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    matches = entries.filter(
      (entry) =>
        (!model.value || entry.model === model.value) &&
        words.every((word) => searchable(entry).includes(word)),
    );
    list.replaceChildren();
    showMore();
  }

  const names = [...new Set(entries.map((entry) => entry.model))];
  names.sort(new Intl.Collator("en", { numeric: true }).compare);
  model.append(...names.map((name) => new Option(name, name)));
  search.addEventListener("input", filter);
  model.addEventListener("change", filter);
  more.addEventListener("click", showMore);
  filter();
}

document.querySelectorAll(".listing").forEach(setUp);
