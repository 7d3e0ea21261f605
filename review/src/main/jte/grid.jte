@import dev.portproof.core.Json
@param Page page
<section id="screens">
  <div class="heading">
    <h2>Screens and states</h2>
    <div class="filters" role="group" aria-label="Show states">
      <button type="button" value="" aria-pressed="true">All ${page.result.coverage().size()}</button>
      @for(Outcome outcome : Outcome.values())
        @if(page.totals.states(outcome) > 0)
          <button type="button" value="${Json.word(outcome)}" aria-pressed="false">${outcome.label()} ${page.totals.states(outcome)}</button>
        @endif
      @endfor
    </div>
  </div>
  @if(page.rows.isEmpty())
    <p class="card none">This run has no screens.</p>
  @endif
  @if(!page.result.navigation().isEmpty())
    <div class="card map" tabindex="0" role="group" aria-label="Navigation map">$unsafe{page.map()}</div>
  @endif
  <div class="grid">
    @for(Page.Row row : page.rows)
      <div class="card screen" style="--states: ${row.cells().size()}">
        <h3 title="${row.screen()}">${row.screen()}</h3>
        <ul>
          @for(Cell cell : row.cells())
            <li data-tone="${Json.word(cell.outcome())}">
              <a class="cell" href="#${cell.anchor()}" aria-label="${cell.id()}: ${cell.outcome().label()}">
                @if(cell.coverage().picture() != null && (cell.seen() || cell.outcome() == Outcome.MISSING))
                  <span class="frame">
                    <img class="shot" loading="lazy" src="${Formats.url(cell.coverage().picture())}" alt="">
                    @if(!cell.seen())
                      <span class="instead">Shown instead</span>
                    @endif
                  </span>
                @else
                  <span class="shot blank"><span>${cell.coverage().reason() == null ? "No picture" : cell.coverage().reason()}</span></span>
                @endif
                <span class="name" title="${cell.name()}">${cell.name()}</span>
                @template.badge(cell.outcome())
                @if(cell.seen() && cell.coverage().comparison() == null)
                  <small>No baseline</small>
                @endif
              </a>
            </li>
          @endfor
        </ul>
      </div>
    @endfor
  </div>
</section>
