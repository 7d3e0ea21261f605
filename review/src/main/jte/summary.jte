@import dev.portproof.core.Json
@import dev.portproof.core.Severity
@param Page page
!{var totals = page.totals;}
<section class="summary" data-tone="${page.result.verdict()}">
  <p class="app"><bdi>${page.result.run().app()}</bdi>: iOS app against its web port</p>
  <h1><span class="verdict">${page.result.verdict()}</span> ${totals.headline()}</h1>
  <p class="lead">
    ${totals.seen()} of ${Formats.count(page.result.coverage().size(), "state")} seen, across ${Formats.count(page.rows.size(), "screen")}.
    ${Formats.count(totals.findings(Severity.ERROR), "error")} and ${Formats.count(totals.findings(Severity.WARNING), "warning")}.
    ${String.join(" ", totals.reach())}
  </p>
  @if(page.result.blocked() != null)
    <div class="callout" data-tone="BLOCKED">
      <p class="verbatim"><strong>${page.result.blocked().message()}</strong></p>
      <p>@template.prose(page.result.blocked().remedy())</p>
    </div>
  @endif
  <div class="meter" aria-hidden="true">
    @for(Outcome outcome : Outcome.values())
      @if(totals.states(outcome) > 0)
        <span data-tone="${Json.word(outcome)}" style="flex-grow: ${totals.states(outcome)}"></span>
      @endif
    @endfor
  </div>
  <ul class="totals" aria-label="States by outcome">
    @for(Outcome outcome : Outcome.values())
      <li data-tone="${totals.states(outcome) == 0 ? "none" : Json.word(outcome)}">
        <b>${totals.states(outcome)}</b> <strong>${outcome.label()}</strong> <small>${outcome.meaning()}</small>
      </li>
    @endfor
  </ul>
  @if(!totals.gaps().isEmpty())
    <div class="gaps">
      <h2>What this run does not show</h2>
      <ul>
        @for(String gap : totals.gaps())
          <li>@template.prose(gap)</li>
        @endfor
      </ul>
    </div>
  @endif
</section>
