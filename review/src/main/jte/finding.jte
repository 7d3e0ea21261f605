@import dev.portproof.core.Finding
@import dev.portproof.core.Json
@param Finding finding
@param String anchor
<p class="kind">
  <span class="badge" data-tone="${Json.word(finding.severity())}">${Json.word(finding.severity())}</span>
  <code>${finding.check()}</code>
  @if(anchor != null)
    <a class="permalink" href="#${anchor}" aria-label="Link to this finding">#</a>
  @endif
</p>
<p class="message verbatim">${finding.message()}</p>
<dl class="pairs">
  @if(finding.expected() != null)
    <dt>Expected</dt><dd class="verbatim"><bdi>${finding.expected()}</bdi></dd>
  @endif
  @if(finding.actual() != null)
    <dt>Actual</dt><dd class="verbatim"><bdi>${finding.actual()}</bdi></dd>
  @endif
  @if(finding.source() != null)
    <dt>iOS source</dt><dd>@template.source(finding.source())</dd>
  @endif
  <dt>Remedy</dt><dd>@template.prose(finding.remedy())</dd>
</dl>
