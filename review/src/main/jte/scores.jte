@import dev.portproof.verify.score.Scores
@param ScorePage usability
!{var scores = usability.scores;}
<section id="usability" class="usability">
  <h2>Usability</h2>
  <p class="none">
    From 0 to 100, for comparing two versions of a screen. A score is no grade.
    @if(usability.made != null)
      These are from <code>portproof score</code> at ${usability.made}, not from this run, and change no verdict.
    @endif
    <a href="${usability.folder}score.json">score.json</a>
  </p>
  <div class="usability-top">
    <div class="usability-means">
      @for(Scores side : usability.sides)
        <div class="card">
          <p class="usability-mean"><b>${side.score()}</b> ${ScorePage.name(side)}</p>
          <dl class="usability-worst">
            <dt>Worst category</dt><dd>${ScorePage.words(side.worstCategory().name())}, ${side.worstCategory().score()}</dd>
            @if(side.cells().size() > 1)
              <dt>Worst cell</dt><dd><bdi>${side.worstCell().name()}</bdi>, ${side.worstCell().score()}</dd>
            @endif
            @if(!side.side().equals(Scores.SCREENSHOTS))
              <dt>Worst state</dt><dd><bdi>${side.worstState().name()}</bdi>, ${side.worstState().score()}</dd>
            @endif
            @for(String note : side.notes())
              <dt>Not scored</dt><dd>${note}</dd>
            @endfor
          </dl>
        </div>
      @endfor
    </div>
    <div class="card">
      <table>
        <thead>
          <tr><th scope="col">Scorer</th>@for(Scores side : usability.sides)<th scope="col">${ScorePage.name(side)}</th>@endfor</tr>
        </thead>
        @for(int i = 0; i < scores.categories().size(); i++)
          !{var category = scores.categories().get(i);}
          <tbody>
            <tr class="usability-category">
              <th scope="row">${ScorePage.words(category.name())} <small>${Math.round(100 * category.weight())}%</small></th>
              @for(Scores side : usability.sides)<td>${ScorePage.number(side.categories().get(i).score())}</td>@endfor
            </tr>
            @for(int k = 0; k < scores.scorers().size(); k++)
              @if(scores.scorers().get(k).category().equals(category.name()))
                <tr>
                  <th scope="row">${ScorePage.words(scores.scorers().get(k).name())}</th>
                  @for(Scores side : usability.sides)
                    !{var scorer = side.scorers().get(k);}
                    <td>@if(scorer.score() == null)<small title="${scorer.unavailable()}">unavailable</small>@else${scorer.score()}@endif</td>
                  @endfor
                </tr>
              @endif
            @endfor
          </tbody>
        @endfor
      </table>
    </div>
  </div>
  !{var cells = usability.cells();}
  @for(String cell : cells)
    <details class="card usability-cell" open="${usability.made == null && cell.equals(cells.get(0))}">
      <summary><bdi>${cell}</bdi> <b>${usability.line(side -> side.cell(cell).map(Scores.Cell::score))}</b></summary>
      !{var states = usability.states(cell);}
      @for(String state : states)
        @if(state.equals(cell))
          @template.scoredState(usability, cell, state)
        @else
          <details open="${state.equals(states.get(0))}">
            <summary><bdi>${state}</bdi> <b>${usability.line(side -> ScorePage.state(side, cell, state).map(Scores.StateScore::score))}</b></summary>
            @template.scoredState(usability, cell, state)
          </details>
        @endif
      @endfor
    </details>
  @endfor
</section>
