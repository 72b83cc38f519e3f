<#assign meanings = {
  "applied": "It led to new entries",
  "unchanged": "The order was read, and nothing was missing",
  "duplicate": "The same delivery had come before",
  "stale": "It was older than what was booked",
  "deferred": "The order could not be finished yet, and is read again",
  "unroutable": "It names no order",
  "ignored": "Its topic has no bearing on the books"
}>

<@page shop.domain "overview">
  <div class="title">
    <h1>${shop.domain} <@shopBadge shop/></h1>
    <p class="quiet"><#if shop.lastSweep??>Last swept <@time shop.lastSweep/><#else>Not swept yet</#if></p>
  </div>

  <#if shop.backfilling><p class="notice">A back-fill is under way, so earlier orders are still being booked.</p></#if>

  <dl class="figures">
    <#if sendsWebhooks(shop.platform)>
      <@figure "Deliveries" shop.deliveries.accepted?string[",##0"] "in the last 24 hours"> · <a href="${link("strays")}">strays</a></@figure>
      <@figure "Duplicate rate" percent(shop.deliveries.duplicateRate) counted(shop.deliveries.outcomes.duplicate, "repeat") + " caught"/>
    </#if>
    <@figure "Orders held" shop.held shop.waiting + " waiting on " + platformName(shop.platform)/>
    <#if shop.lastAudit??>
      <@figure "Audit faults" shop.lastAudit.faults "in " + counted(shop.lastAudit.orders, "order") + ", on " + shop.lastAudit.startedAt[0..9]/>
    <#else>
      <@figure "Audit faults" "–" "no audit has finished"/>
    </#if>
  </dl>

  <#if sendsWebhooks(shop.platform)>
    <section class="card">
      <div class="title">
        <h2>Deliveries by outcome <span class="quiet">per hour, UTC</span></h2>
        <ul class="legend">
          <#list shop.deliveries.outcomes as outcome, count>
            <#if count != 0><li class="${outcome}" title="${meanings[outcome]!}">${outcome} <b>${count?string[",##0"]}</b></li></#if>
          </#list>
          <#if shop.deliveries.accepted == 0><li class="ignored">none in the last 24 hours</li></#if>
        </ul>
      </div>
      <#include "chart.ftlh">
    </section>
  </#if>

  <div class="columns">
    <section class="card">
      <h2>Latest documents</h2>
      <@table documents, ["Number", "Order", "~Date", ">Total"] "None has been issued yet."; document>
        <td><@documentLink document.number/></td>
        <td class="name"><@orderLink document.orderId document.orderName/></td>
        <td class="spare">${document.date}</td>
        <td class="number">${money(document.currency, document.total)}</td>
      </@table>
    </section>
    <section class="card">
      <h2>Destinations <span class="quiet">of ${shop.head?string[",##0"]} feed <#if shop.head == 1>entry<#else>entries</#if></span></h2>
      <@table shop.destinations, ["Name", "State", ">Behind"]; destination>
        <td class="name"><a href="${link("destinations")}">${destination.name}</a></td>
        <td><@badge destination.state/></td>
        <td class="number">${destination.behind?string[",##0"]}</td>
      </@table>
    </section>
  </div>
</@page>
