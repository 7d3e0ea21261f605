@import dev.portproof.core.Json
@import java.util.List
@param Page page
@if(!page.unchecked().isEmpty())
  <section id="unchecked">
    <h2>Not checked</h2>
    @for(List<Cell> cells : page.unchecked())
      !{Cell first = cells.get(0);}
      <article class="card gap" data-tone="${Json.word(first.outcome())}">
        <p class="message">@template.badge(first.outcome()) ${first.coverage().reason()}</p>
        @if(first.coverage().remedy() != null)
          <p>@template.prose(first.coverage().remedy())</p>
        @endif
        <p class="where links">
          @for(Cell cell : cells)
            <a href="#${cell.anchor()}">${cell.id()}</a>
          @endfor
        </p>
      </article>
    @endfor
  </section>
@endif
