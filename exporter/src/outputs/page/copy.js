// The copy buttons. Without this script, they are not shown.
document.documentElement.classList.add("scripted");

let toastTimer;
function toast(text) {
  const place = document.getElementById("toast");
  place.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (place.textContent = ""), 4000);
}

async function copy(source, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard's API needs HTTPS or localhost, which an exporter may well lack.
    source.closest("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(source);
    const write = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", write);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", write);
    return isCopied;
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const command = button.closest(".command");
  const source = (command ?? button.closest("article").querySelector(".markdown")).querySelector("pre");
  const isServed = location.protocol.startsWith("http");
  const link = !command && isServed ? `\n<${location.href}>\n` : "";
  const reminder = command?.matches(".incomplete") ? " Fill in what is marked before you run it." : "";
  toast((await copy(source, source.textContent + link)) ? `Copied.${reminder}` : "Selected: now copy it.");
});
