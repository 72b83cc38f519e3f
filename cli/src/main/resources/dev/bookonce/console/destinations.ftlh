<@page "Destinations" "destinations">
  <div class="title"><div><h1>Destinations</h1><p class="quiet">Each gets the feed's entries in order. The feed has ${shop.head?string[",##0"]}.</p></div></div>
  <#list shop.destinations as destination>
    <#assign at = link("destinations", destination.name)>
    <section class="card" data-destination="${destination.name}">
      <div class="title">
        <h2>${destination.name} <@badge destination.state/></h2>
        <p class="quiet">At entry ${destination.position?string[",##0"]}<#if destination.behind != 0> and ${destination.behind?string[",##0"]} behind</#if></p>
      </div>
      <dl class="facts">
        <#if destination.stuckAt??>
          <dt>Next for it</dt>
          <dd><#if destination.stuckAt.orderId??><@orderLink destination.stuckAt.orderId destination.stuckAt.title/><#else>${destination.stuckAt.title}</#if> <span class="quiet">entry ${destination.stuckAt.seq}</span></dd>
        </#if>
        <#if destination.reason??>
          <dt>Trouble</dt><dd>${destination.reason} <span class="quiet">Since <@time destination.failingSince/></span></dd>
          <dt>Next try</dt><dd><#if destination.retryAt??><@time destination.retryAt/><#else>None, until a person sends or skips the entry.</#if></dd>
        </#if>
        <#if destination.lastPush??>
          <#assign push = destination.lastPush>
          <dt>Last push</dt><dd>Entry ${push.seq}, ${words(push.state)}<#if push.status??>, HTTP ${push.status}</#if> <span class="quiet"><@time push.at/></span></dd>
          <#assign reply = withoutMarkup(push.reply!)>
          <#if reply?has_content><dt>Its reply</dt><dd><code>${reply}</code></dd></#if>
        </#if>
      </dl>
      <#assign revision = {"revision": destination.revision}>
      <#if destination.stuckAt??>
        <#assign entry = destination.stuckAt state = revision + {"seq": entry.seq}>
        <@post action=at + "/resume" class="resume" summary="Send it now" state=state>
          <#if destination.inDoubt><p class="quiet">First look for ${entry.title} in ${destination.name}. It may have arrived, and would then be booked twice.</p></#if>
          <button class="primary">Send entry ${entry.seq}</button>
        </@post>
        <@post action=at + "/skip" class="skip" summary="Skip it" state=state>
          <p class="quiet">${entry.title} will not be sent. Do this only if ${destination.name} has it already, or you book it there by hand.</p>
          <button class="primary">Skip entry ${entry.seq}</button>
        </@post>
      </#if>
      <#if destination.position != 0 && !shop.removed>
        <@post action=at + "/rewind" class="rewind" summary="Send earlier entries again" state=revision>
          <p class="quiet">That cannot be undone. A receiver that is not idempotent will book them twice.</p>
          <div class="filters">
            <label>All after entry<input type="number" name="to" value="${shown("to")}" min="0" max="${destination.position - 1}" required><@remarks "to"/></label>
            <button class="primary">Send them again</button>
          </div>
        </@post>
      </#if>
    </section>
  </#list>
</@page>
