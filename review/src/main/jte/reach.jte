@import dev.portproof.core.Json
@import dev.portproof.verify.Reach
@param Page page
!{var actions = page.result.actions().stream().filter(done -> done.status() != Reach.Status.COVERED).toList();}
!{var links = page.result.navigation().stream().filter(link -> link.status() != Reach.Status.COVERED).toList();}
@if(page.totals.seen() > 0 && !(actions.isEmpty() && links.isEmpty()))
  <section id="reach">
    <details class="notes">
      <summary>${Formats.count(actions.size(), "action")} and ${Formats.count(links.size(), "link")} that were not seen to work</summary>
      <ul class="card reach">
        @for(Reach.Done done : actions)
          <li><span class="badge" data-tone="${Json.word(done.status())}">${Json.word(done.status())}</span> <code>${done.action()}</code></li>
        @endfor
        @for(Reach.Link link : links)
          <li><span class="badge" data-tone="${Json.word(link.status())}">${Json.word(link.status())}</span> ${link.from() == null ? "The app" : link.from()} → ${link.to()}</li>
        @endfor
      </ul>
    </details>
  </section>
@endif
