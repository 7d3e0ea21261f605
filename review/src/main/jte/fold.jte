@import gg.jte.Content
@param String title
@param String tone
@param int count
@param Content entries
@if(count > 0)
  <details class="fold" open="${count <= 4}">
    <summary><span class="badge" data-tone="${tone}">${count}</span> ${title}</summary>
    <ul>${entries}</ul>
  </details>
@endif
