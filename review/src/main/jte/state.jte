@import dev.portproof.core.Finding
@import dev.portproof.core.Json
@param Cell cell
@param Cell previous
@param Cell next
!{var coverage = cell.coverage(); var comparison = coverage.comparison();}
<dialog id="${cell.anchor()}" aria-label="${cell.id()}">
  <div class="title">
    <h2 tabindex="-1" autofocus>${cell.id()}</h2>
    @template.badge(cell.outcome())
    <span class="paging">
      @if(previous != null)
        <a rel="prev" href="#${previous.anchor()}" aria-label="Previous state">←</a>
      @endif
      @if(next != null)
        <a rel="next" href="#${next.anchor()}" aria-label="Next state">→</a>
      @endif
      <a class="close" href="#screens" aria-label="Close">✕</a>
    </span>
  </div>
  <div class="evidence">
    @if(coverage.picture() != null)
      <div class="pictures">
        @if(comparison != null)
          @template.figure(comparison.baseline(), "Baseline", comparison.baseline().contains("/ios/") ? "The iOS app" : "Approved earlier")
        @endif
        !{var drawn = comparison == null || comparison.detail() == null ? coverage.picture() : comparison.detail().picture();}
        @template.figure(drawn, "Web port", cell.seen() ? "This run" : "Where the steps ended")
        @if(comparison != null && comparison.diff() != null)
          @template.figure(comparison.diff(), "Difference", "Changed pixels are marked")
        @endif
      </div>
    @endif
    <div class="account">
      @if(coverage.reason() != null)
        <div class="callout" data-tone="${Json.word(cell.outcome())}">
          <p class="verbatim"><strong>${coverage.reason()}</strong></p>
          @if(coverage.remedy() != null)
            <p>@template.prose(coverage.remedy())</p>
          @endif
        </div>
      @endif
      @for(Finding finding : cell.findings())
        <div class="card" data-tone="${Json.word(finding.severity())}">@template.finding(finding, null)</div>
      @endfor
      <h3>Picture comparison</h3>
      @if(comparison == null)
        <p>${cell.seen() && coverage.picture() != null ? "No baseline. Nothing was compared with this picture." : "None: there is no picture of this state."}</p>
      @else
        @for(var one : comparison.all())
          @template.comparison(one)
        @endfor
      @endif
      <h3>Steps</h3>
      @if(coverage.steps().isEmpty())
        <p>None were taken.</p>
      @else
        <ol>
          @for(String step : coverage.steps())
            <li>${step}</li>
          @endfor
        </ol>
      @endif
      <h3>In the iOS app</h3>
      <p>The ${Json.word(coverage.kind())} state at @template.source(coverage.source())</p>
    </div>
  </div>
</dialog>
