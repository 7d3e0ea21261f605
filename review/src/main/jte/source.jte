@param dev.portproof.core.Source source
<code class="source">@for(String part : source.toString().split("(?<=/)"))${part}<wbr>@endfor</code>