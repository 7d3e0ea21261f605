@import dev.portproof.verify.score.Scores
@param ScorePage usability
@param String cell
@param String state
<div class="usability-sides">
  @for(Scores side : usability.sides)
    !{var own = ScorePage.state(side, cell, state).orElse(null);}
    @if(own == null)
      <p class="none">${ScorePage.name(side)} has no picture of this state.</p>
    @else
      <div class="usability-side">
        <a href="${usability.folder}${own.picture()}"><img src="${usability.folder}${own.picture()}" loading="lazy" alt="${ScorePage.name(side)}: ${state}, with its offences boxed"></a>
        <div>
          <p class="usability-mean"><b>${own.score()}</b> ${ScorePage.name(side)}</p>
          @for(Scores.ScorerScore scorer : own.scorers())
            @if(!scorer.offences().isEmpty() || (scorer.score() != null && scorer.score() < 100))
              <p class="usability-scorer">${ScorePage.words(scorer.name())} <span>${scorer.score()}</span></p>
              <ul>
                @for(Scores.Offence offence : scorer.offences())
                  <li>@if(offence.box() != null)<span class="usability-box">${offence.box()}</span> @endif${offence.message()}</li>
                @endfor
              </ul>
            @endif
          @endfor
        </div>
      </div>
    @endif
  @endfor
</div>
