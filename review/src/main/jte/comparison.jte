@import dev.portproof.core.Json
@import dev.portproof.verify.Coverage
@param Coverage.Comparison comparison
!{var detail = comparison.detail();}
<p><small>Baseline: ${comparison.origin()}</small></p>
@if(comparison.changedRatio() == null || comparison.ssim() == null)
  <p>The picture and its baseline cannot be laid over each other.</p>
@else
  <dl class="pairs">
    @if(detail != null)
      <dt>Result</dt><dd>${comparison.verdict().name()} in ${Json.word(detail.mode())} mode, ${detail.display().toString()}</dd>
      @for(var mask : detail.masks())
        <dt>Masked</dt><dd>${mask.name()}, ${Formats.percent(mask.share())} of the screen</dd>
      @endfor
      @for(String note : detail.notes())
        <dt>Note</dt><dd>@template.prose(note)</dd>
      @endfor
    @endif
    <dt>Changed</dt><dd>${Formats.percent(comparison.changedRatio())} of the pixels</dd>
    <dt>SSIM</dt><dd>${Formats.ssim(comparison.ssim())} <small>(1 is identical)</small></dd>
  </dl>
@endif
@if(detail != null && detail.sideBySide() != null)
  <ol>
    @for(var region : detail.regions())
      <li>${region.message()}</li>
    @endfor
  </ol>
  <a href="${Formats.url(detail.sideBySide())}"><img class="both" loading="lazy" src="${Formats.url(detail.sideBySide())}" alt="Both pictures, with the differences numbered"></a>
@elseif(detail != null && detail.masks().stream().anyMatch(mask -> !mask.system()))
  <svg class="masked" role="img" aria-label="The port's picture with its masks" viewBox="0 0 ${detail.display().viewport().width() * detail.display().viewport().scale()} ${detail.display().viewport().height() * detail.display().viewport().scale()}">
    <image href="${Formats.url(detail.picture())}"></image>
    @for(var mask : detail.masks())
      <rect x="${mask.box().x()}" y="${mask.box().y()}" width="${mask.box().width()}" height="${mask.box().height()}"></rect>
    @endfor
  </svg>
@endif
