// Decisions, on the page that `portproof review` serves.
const stateForm = document.getElementById("for-state");
const itemsForm = document.getElementById("for-items");
const ticked = () => all(".bundles input:checked");
const element = (name, text) => Object.assign(document.createElement(name), { textContent: text });
const toast = Object.assign(element("p", ""), { className: "toast", role: "status" });
const reasons = {};
let fading;

async function ask(address, body) {
  const reply = await fetch(address, body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ run: document.body.dataset.run, ...body }),
  }).catch(() => {
    throw new Error("The server does not answer. Run `portproof review` again.");
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.text();
}

// Others may have decided meanwhile, so all standings are taken anew from the server.
async function refresh() {
  const page = new DOMParser().parseFromString(await ask("./"), "text/html");
  if (page.body.dataset.run !== document.body.dataset.run) return location.reload();
  const fresh = new Map(all("[data-live]", page).map((part) => [part.dataset.live, part]));
  for (const part of all("[data-live]")) part.replaceWith(fresh.get(part.dataset.live) ?? part);
  document.querySelector(".ruling").replaceChildren();
  document.querySelector("[name=all]").checked = false;
  filter(chosenTag(), search.value);
}

function announce(text) {
  (openDialog() ?? document.querySelector("main")).append(toast);
  toast.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => toast.replaceChildren(), 5000);
}

function subjects(form) {
  if (form === itemsForm) return ticked().flatMap((box) => box.value.split(" "));
  const { state, items } = form.parentElement.dataset;
  return form.everywhere.checked ? items.split(" ") : [state];
}

async function send(form, address, fields) {
  const refusal = form.querySelector(".refusal");
  const names = subjects(form);
  if (form.ariaBusy) return;
  refusal.replaceChildren();
  form.ariaBusy = "true";
  const dialog = openDialog();
  try {
    const told = await ask(address, { names, ...fields });
    await refresh();
    clear(form);
    if (dialog && dialog === openDialog() && address === "decide") {
      if (nextUndecided()) show(nextUndecided());
      else {
        closeDialog(dialog);
        document.querySelector("[name=gate]").focus();
      }
    }
    announce(told);
  } catch (problem) {
    refusal.textContent = problem.message;
  } finally {
    form.ariaBusy = null;
  }
}

function clear(form) {
  const by = stored("name") ?? form.by.value;
  form.reset();
  form.by.value = by;
  form.querySelector(".refusal").replaceChildren();
}

for (const form of all(".decide")) {
  clear(form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { choice, by, reason, expires } = Object.fromEntries(new FormData(form));
    stored("name", by);
    reasons[choice] = reason;
    send(form, "decide", { choice, by, reason, expires });
  });
  form.withdraw.addEventListener("click", () => send(form, "withdraw", {}));
  // A reason that was given for one choice is offered again for that choice alone.
  form.querySelector(".choices").addEventListener("change", () => {
    if (["", ...Object.values(reasons)].includes(form.reason.value)) form.reason.value = reasons[form.choice.value] ?? "";
  });
}

addEventListener("shown", ({ target }) => {
  const panel = target.querySelector(".decision");
  if (!panel) return;
  const { elsewhere, differs } = panel.dataset;
  panel.append(stateForm);
  clear(stateForm);
  stateForm.querySelector("[value=baseline-wrong]").parentElement.hidden = differs === undefined;
  stateForm.everywhere.parentElement.hidden = elsewhere === "0";
  stateForm.everywhere.nextElementSibling.textContent = `Also where the same shows in ${elsewhere} other state${elsewhere === "1" ? "" : "s"}`;
});

for (const [key, choice] of Object.entries({ a: "accept", r: "reject", w: "baseline-wrong" })) {
  keys[key] = () => {
    const option = openDialog()?.querySelector(`label:not([hidden]) > [value=${choice}]`);
    if (!option) return;
    option.click();
    stateForm.reason.focus();
    stateForm.reason.select();
  };
}

document.querySelector("[name=all]")?.addEventListener("change", ({ target }) => {
  for (const box of all(".bundles input")) box.checked = target.checked && "awaits" in box.dataset;
});

document.querySelector("[name=gate]")?.addEventListener("click", async ({ target }) => {
  const ruling = document.querySelector(".ruling");
  ruling.replaceChildren("The gate is judging the evidence again…");
  target.disabled = true;
  try {
    const { verdict, findings } = JSON.parse(await ask("gate", {}));
    const box = Object.assign(element("div", ""), { className: "callout" });
    const list = element("ul", "");
    box.dataset.tone = verdict;
    list.append(...findings.filter((one) => one.severity !== "note").map((one) => element("li", `${one.message} ${one.remedy}`)));
    box.append(element("strong", `The gate says ${verdict}.`), list);
    ruling.replaceChildren(box);
  } catch (problem) {
    ruling.replaceChildren(problem.message);
  }
  target.disabled = false;
});
