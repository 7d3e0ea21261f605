// The filters, which hold for the findings and the grid alike and stand in the address.
const search = document.querySelector(".filters input");
const chosenTag = () => document.querySelector(".filters [aria-pressed=true]").value;
const press = (buttons, value) => buttons.forEach((button) => button.setAttribute("aria-pressed", button.value === value));

function filter(tag, text) {
  search.value = text;
  press(all(".filters button"), tag);
  const words = text.toLowerCase().split(/\s+/);
  const undecided = new Set(all(".cell").filter(isUndecided).map((tile) => tile.hash));
  for (const one of all("[data-tags]")) {
    const tagged = tag === "undecided"
      ? all("a", one).some((link) => undecided.has(link.hash))
      : tag === "" || one.dataset.tags.split(" ").includes(tag);
    const own = (one.dataset.words ?? all("summary, .links", one).map((part) => part.textContent).join(" ")).toLowerCase();
    one.hidden = !tagged || !words.every((word) => own.includes(word));
  }
  for (const screen of all(".screen")) {
    const shown = all("li:not([hidden])", screen).length;
    screen.hidden = shown === 0;
    screen.style.setProperty("--states", shown);
  }
  const query = new URLSearchParams(Object.entries({ show: tag, search: text }).filter(([, value]) => value)).toString();
  document.querySelector(".filters small").textContent = query &&
    `${all(".finding:not([hidden])").length} of ${all(".finding").length} findings, ${tiles().length} of ${all(".cell").length} states`;
  history.replaceState(null, "", location.pathname + (query && `?${query}`) + location.hash);
  for (const button of all("[data-key=n]")) button.hidden = !nextUndecided();
}

if (search) {
  for (const button of all(".filters button")) button.addEventListener("click", () => filter(button.value, search.value));
  search.addEventListener("input", () => filter(chosenTag(), search.value));
  search.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), step(1)));
  keys["/"] = () => {
    if (openDialog()) closeDialog(openDialog());
    search.select();
  };
  const asked = new URLSearchParams(location.search);
  filter(all(".filters button").find((button) => button.value === asked.get("show"))?.value ?? "", asked.get("search") ?? "");
}

for (const button of all(".layouts button")) {
  button.addEventListener("click", () => {
    document.querySelector(".grid").dataset.layout = button.value;
    press(all(".layouts button"), button.value);
  });
}
