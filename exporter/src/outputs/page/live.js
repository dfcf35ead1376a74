
// Keeps a page about the cluster up to date, in place, and says so when it cannot.
const ANSWER_MILLISECONDS = 8000;
// A report is renewed every few seconds, even in a quiet cluster.
const STALLED_MILLISECONDS = 60000;

// Makes `old` like `fresh`, and touches only what differs, so that focus, selection and open folds stay.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if (old.matches("[data-scripted], input, select")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.("id")}`;
  const spare = new Map([...old.childNodes].map((child) => [keyOf(child), []]));
  old.childNodes.forEach((child) => spare.get(keyOf(child)).push(child));
  const children = [...fresh.childNodes].map((child) => {
    const twin = spare.get(keyOf(child))?.shift();
    // A field's state is not in its attributes, so it is replaced, unless it is in use.
    const isIdleField = twin?.matches?.("input, select") && twin !== document.activeElement;
    if (!twin || (isIdleField && !twin.isEqualNode(child))) return child;
    patch(twin, child);
    return twin;
  });
  const kept = new Set(children);
  [...old.childNodes].filter((child) => !kept.has(child)).forEach((child) => child.remove());
  children.forEach((child, place) => old.childNodes[place] === child || old.insertBefore(child, old.childNodes[place]));
}

function keepingTheReadersPlace(change) {
  const topOf = (element) => element.getBoundingClientRect().top;
  const landmarks = scrollY > 0 ? [...document.querySelectorAll(".row, .card")].filter((it) => topOf(it) >= 0) : [];
  const [tops, focused] = [landmarks.map(topOf), document.activeElement];
  change();
  const place = landmarks.findIndex((landmark) => landmark.isConnected);
  if (place >= 0) scrollBy(0, topOf(landmarks[place]) - tops[place]);
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function keepUpToDate() {
  const [pulse, contact, pause, news] = ["pulse", "contact", "pause", "news"].map((id) => document.getElementById(id));
  // By this browser's clock alone, since the cluster's may differ.
  let lastNews = Date.now();
  let [trouble, isPaused, requests, timer] = ["", false, 0];

  const say = (element, text) => element.textContent === text || (element.textContent = text);
  function showContact() {
    const seconds = Math.round((Date.now() - lastNews) / 1000);
    const age = seconds < 120 ? `${seconds}s` : `${Math.round(seconds / 60)}m`;
    const asOf = document.getElementById("as-of")?.innerText ?? "its start";
    // A hidden tab is not updated, so it is old for a moment when it is shown again.
    const isLate = seconds > 3 * document.body.dataset.refresh;
    const [state, words] = [
      ["lost", `Out of date by ${age}`, trouble],
      ["paused", `Paused for ${age}`, isPaused],
      ["late", `No news for ${age}`, isLate],
      ["blind", "Live, with blind spots", document.querySelector("#sight.blind")],
      ["live", "Live", true],
    ].find(([, , holds]) => holds);
    const banners = {
      lost: `This page is out of date: ${trouble}. It shows the cluster as of ${asOf}.`,
      paused: `Updates are paused. This page shows the cluster as of ${asOf}.`,
    };
    document.documentElement.dataset.contact = state;
    say(pulse, words);
    say(contact, banners[state] ?? "");
  }

  async function fetchPage() {
    const answer = await fetch(location.href, { signal: AbortSignal.timeout(ANSWER_MILLISECONDS) }).catch(() => null);
    const text = await answer?.text().catch(() => null);
    if (text == null) return { trouble: "kubecause does not answer" };
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!answer.ok) return { trouble: `kubecause answers with status ${answer.status}, and a reload shows why` };
    // A proxy's login page comes with status 200.
    return page.body.dataset.time ? { page } : { trouble: "something other than kubecause answers, so try a reload" };
  }

  async function refresh() {
    clearTimeout(timer);
    const request = ++requests;
    const { page, ...outcome } = await fetchPage();
    if (request !== requests) return;
    if (page && page.body.dataset.time !== document.body.dataset.time) lastNews = Date.now();
    const isStalled = Date.now() - lastNews > STALLED_MILLISECONDS;
    trouble = outcome.trouble ?? (isStalled ? "kubecause answers, but has no newer look at the cluster" : "");
    keepingTheReadersPlace(() => {
      if (page) patch(document.body, page.body);
      showContact();
    });
    if (page && page.title !== document.title) news.textContent = document.title = page.title;
    if (!isPaused && !document.hidden) timer = setTimeout(refresh, document.body.dataset.refresh * 1000);
  }

  function applyFilter(event) {
    const form = event.target.closest("#filter");
    if (!form) return;
    event.preventDefault();
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim())).toString();
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
    refresh();
  }

  pause.addEventListener("click", () => {
    isPaused = !isPaused;
    pause.textContent = isPaused ? "Resume" : "Pause";
    if (!isPaused) return refresh();
    clearTimeout(timer);
    requests++;
    showContact();
  });
  document.addEventListener("visibilitychange", () => document.hidden || isPaused || refresh());
  document.addEventListener("change", applyFilter);
  document.addEventListener("submit", applyFilter);
  setInterval(showContact, 1000);
  showContact();
  timer = setTimeout(refresh, document.body.dataset.refresh * 1000);
}

if (document.body.dataset.refresh) keepUpToDate();
