@import dev.portproof.core.Json
@param Page.Item item
!{Cell shown = item.cells().stream().filter(cell -> cell.coverage().picture() != null).findFirst().orElse(null);}
<article class="card finding" id="${item.anchor()}" data-tone="${Json.word(item.finding().severity())}">
  <div>
    @template.finding(item.finding(), item.anchor())
    <p class="links">
      @if(item.states().isEmpty())
        <span>The whole run</span>
      @endif
      @for(String state : item.states())
        !{Cell cell = item.cells().stream().filter(each -> each.id().equals(state)).findFirst().orElse(null);}
        @if(cell == null)
          <span>${state}</span>
        @else
          <a href="#${cell.anchor()}">${state}</a>
        @endif
      @endfor
    </p>
  </div>
  @if(shown != null)
    <a class="peek" href="#${shown.anchor()}"><img class="shot" loading="lazy" src="${Formats.url(shown.coverage().picture())}" alt="Open ${shown.id()}"></a>
  @endif
</article>
