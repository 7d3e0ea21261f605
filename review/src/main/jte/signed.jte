@param dev.portproof.review.decision.Item item
@if(item.decision() != null)
  <small class="signed">${SignOff.signature(item)}</small>
@endif
