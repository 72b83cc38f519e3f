<@page "Destinations" "destinations">
  <div class="title"><div><h1>Destinations</h1><p class="quiet">Each gets the feed's entries in order. The feed has ${shop.head?string[",##0"]}.</p></div></div>
  <#list shop.destinations as destination>
    <#assign at = link("destinations", destination.name)>
    <section class="card" data-destination="${destination.name}">
      <div class="title">
        <h2>${destination.name} <@badge destination.state/></h2>
        <p class="quiet">At entry ${destination.position?string[",##0"]}<#if destination.behind != 0>, ${destination.behind?string[",##0"]} behind</#if></p>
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
          <#if push.reply?has_content><dt>Its reply</dt><dd><code>${push.reply}</code></dd></#if>
        </#if>
      </dl>
      <#if destination.stuckAt??>
        <details class="resume">
          <summary>Send it now</summary>
          <p class="quiet">If the trouble says to look for the entry, do that first: a receiver that has it may book it twice.</p>
          <@post at + "/resume"><button class="primary">Resume</button></@post>
        </details>
        <details class="skip">
          <summary>Skip it</summary>
          <p class="quiet">${destination.stuckAt.title} will not be sent. Do this only if ${destination.name} has it already, or you book it there by hand.</p>
          <@post at + "/skip"><input type="hidden" name="seq" value="${destination.stuckAt.seq}"><button class="primary">Skip entry ${destination.stuckAt.seq}</button></@post>
        </details>
      </#if>
      <#if destination.position != 0 && !shop.removed>
        <details class="rewind">
          <summary>Send earlier entries again</summary>
          <p class="quiet">That cannot be undone. A receiver that is not idempotent will book them twice.</p>
          <@post at + "/rewind" "filters">
            <label>All after entry<input type="number" name="to" min="0" max="${destination.position}" required></label>
            <button class="primary">Send them again</button>
          </@post>
        </details>
      </#if>
    </section>
  </#list>
</@page>
