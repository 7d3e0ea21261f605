@import dev.portproof.core.Json
@param Page page
@param Cell cell
!{var items = page.signOff.on(cell.id());}
@if(!items.isEmpty())
  <div class="card decision" data-state="${cell.id()}" data-items="${SignOff.ids(items)}" data-elsewhere="${page.signOff.elsewhere(cell.id())}" data-differs="${SignOff.differs(items)}">
    <div data-live="state ${cell.id()}">
      @for(SignOff.Bundle bundle : SignOff.byDecision(items))
        <p>
          <span class="badge" data-tone="${Json.word(bundle.first().standing())}">${SignOff.label(bundle.first().standing())}</span>
          ${bundle.question()}
          @template.signed(bundle.first())
        </p>
      @endfor
    </div>
  </div>
@endif
