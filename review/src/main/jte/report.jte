@import dev.portproof.core.Severity
@param Page page
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${page.result.verdict()} · ${page.result.run().app()} · Portproof</title>
<style>$unsafe{Page.resource("base.css")}$unsafe{Page.resource("overview.css")}$unsafe{Page.resource("state.css")}$unsafe{Page.resource("journeys.css")}</style>
</head>
<body>
<header class="bar">
  <a class="brand" href="#top">Portproof</a>
  <nav aria-label="Sections">
    <a href="#findings">Findings</a>
    @if(!page.result.journeys().isEmpty())
      <a href="#journeys">Journeys</a>
    @endif
    <a href="#screens">Screens</a>
    @if(!page.unchecked().isEmpty())
      <a href="#unchecked">Not checked</a>
    @endif
    <a href="#run">Run</a>
  </nav>
</header>
<main>
  @template.summary(page)

  <section id="findings">
    <h2>Findings</h2>
    @if(page.items(Severity.ERROR, Severity.WARNING).isEmpty())
      <p class="card none">${page.totals.seen() == 0 ? "None, because no state was seen." : "No errors or warnings in the states that were seen."}</p>
    @endif
    <div class="items">
      @for(Page.Item item : page.items(Severity.ERROR, Severity.WARNING))
        @template.item(item)
      @endfor
    </div>
    @if(!page.items(Severity.NOTE).isEmpty())
      <details class="notes">
        <summary>${Formats.count(page.totals.findings(Severity.NOTE), "note")}, with no effect on the verdict</summary>
        <div class="items">
          @for(Page.Item item : page.items(Severity.NOTE))
            @template.item(item)
          @endfor
        </div>
      </details>
    @endif
  </section>

  @template.journeys(page.result.journeys())
  @template.grid(page)
  @template.unchecked(page)
  @template.reach(page)

  <section id="run">
    <h2>Run</h2>
    !{var run = page.result.run();}
    <dl class="card pairs">
      <dt>iOS project</dt><dd><code>${run.ios()}</code></dd>
      @if(run.target() != null)
        <dt>Target</dt><dd><bdi>${run.target()}</bdi></dd>
      @endif
      @if(run.screen() != null)
        <dt>Only screen</dt><dd><bdi>${run.screen()}</bdi></dd>
      @endif
      <dt>Language</dt><dd>${run.locale()}</dd>
      <dt>Facts</dt><dd>${run.lock() == null ? "Read from the source, with no lock" : "From the lock with the hash " + run.lock().substring(0, 12)}</dd>
      <dt>Web port</dt><dd><code>${run.web()}</code></dd>
      <dt>Browser</dt><dd>${run.browser() == null ? "None started" : run.browser()}</dd>
      <dt>Device</dt><dd>${run.device()}</dd>
      <dt>As data</dt><dd><a href="result.json">result.json</a></dd>
    </dl>
  </section>

  !{var cells = page.cells();}
  @for(int i = 0; i < cells.size(); i++)
    @template.state(cells.get(i), i > 0 ? cells.get(i - 1) : null, i + 1 < cells.size() ? cells.get(i + 1) : null)
  @endfor
</main>
<script>$unsafe{Page.resource("report.js")}</script>
</body>
</html>
