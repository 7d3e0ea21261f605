@import java.util.List
@param List<Difference> differences
@for(Difference difference : differences)
  <li><a href="#${difference.anchor()}">${difference.finding().message()}</a> <small>${Formats.some(difference.states())}</small></li>
@endfor
