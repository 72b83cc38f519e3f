<@page "Shops">
  <div class="title"><h1>Shops</h1></div>
  <#list list.items as one>
    <section class="card">
      <div class="title">
        <h2><a href="/shops/${one.domain?url}">${one.domain}</a> <@shopBadge one/></h2>
        <p class="quiet"><#if sendsWebhooks(one.platform)>${one.deliveries.accepted?string[",##0"]} delivered in 24 hours, ${percent(one.deliveries.duplicateRate)} of them repeats · </#if>${one.waiting} waiting</p>
      </div>
      <#if one.concerns?has_content><ul class="concerns"><@concernsOf one/></ul></#if>
    </section>
  <#else>
    <p class="card empty">${nothing("No shop is connected.")} Add one with <code>${addCommand}</code>.</p>
  </#list>
  <@nextPage list/>
</@page>
