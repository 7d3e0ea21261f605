@import dev.portproof.core.Json
@import dev.portproof.verify.Coverage
@param Coverage.Comparison comparison
!{var detail = comparison.detail();}
<dl class="pairs measures">
  <dt>Baseline</dt><dd>${comparison.origin()}</dd>
  @if(comparison.changedRatio() == null || comparison.ssim() == null)
    <dt>Result</dt><dd>The picture and its baseline cannot be laid over each other.</dd>
  @else
    @if(detail != null)
      <dt>Result</dt><dd>${comparison.verdict().name()} in ${Json.word(detail.mode())} mode, ${detail.display().toString()}</dd>
      @for(var mask : detail.masks())
        <dt>Masked</dt><dd>${mask.name()}, ${Formats.percent(mask.share())} of the screen</dd>
      @endfor
      @for(String note : detail.notes())
        <dt>Note</dt><dd>@template.prose(note)</dd>
      @endfor
    @endif
    <dt>Changed</dt><dd>${Formats.percent(comparison.changedRatio())} of the pixels; SSIM ${Formats.ssim(comparison.ssim())}, where 1 is identical</dd>
    @if(detail != null && detail.sideBySide() != null)
      <dt>To share</dt><dd><a href="${Formats.url(detail.sideBySide())}">Both with their boxes, as one picture</a></dd>
    @endif
  @endif
</dl>
