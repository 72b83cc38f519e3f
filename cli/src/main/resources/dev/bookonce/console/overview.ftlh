<#assign meanings = {
  "applied": "It led to new entries",
  "unchanged": "The order was read, and nothing was missing",
  "duplicate": "The same delivery had come before",
  "stale": "It was older than what was booked",
  "deferred": "The order could not be settled yet, and is read again",
  "unroutable": "It names no order",
  "ignored": "Its topic has no bearing on the books"
}>
<#macro figure label value note>
  <div class="card"><dt>${label}</dt><dd>${value}<small>${note}</small></dd></div>
</#macro>

<@page shop.domain "overview">
  <div class="title">
    <h1>${shop.domain} <@badge shop.removed?then("removed", shop.connection.state)/></h1>
    <p class="quiet"><#if shop.lastSweep??>Last swept <@time shop.lastSweep/><#else>Not swept yet</#if></p>
  </div>

  <#list concerns>
    <ul class="concerns">
      <#items as concern>
        <li>${concern.problem}
          <#if concern.command == "held" || concern.command == "audit"><a href="${link(concern.command)}">See why</a>
          <#else>Run <code>bookonce ${concern.command}<#if concern.command != "redrive"> --shop ${shop.domain}</#if></code></#if>
        </li>
      </#items>
    </ul>
  </#list>

  <dl class="figures">
    <@figure "Deliveries" shop.deliveries.accepted?string[",##0"] "in the last 24 hours"/>
    <@figure "Duplicate rate" percent(shop.deliveries.duplicateRate) counted(shop.deliveries.outcomes.duplicate, "repeat") + " caught"/>
    <@figure "Orders held" shop.held shop.waiting + " waiting on Shopify"/>
    <#if shop.lastAudit??>
      <@figure "Audit faults" shop.lastAudit.faults "in " + counted(shop.lastAudit.orders, "order") + ", on " + shop.lastAudit.startedAt[0..9]/>
    <#else>
      <@figure "Audit faults" "–" "no audit has finished"/>
    </#if>
  </dl>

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

  <div class="columns">
    <section class="card scrolls">
      <h2>Latest documents</h2>
      <#list documents>
        <table>
          <thead><tr><th>Number</th><th>Order</th><th class="spare">Date</th><th class="number">Total</th></tr></thead>
          <tbody>
            <#items as entry>
              <tr>
                <td><@documentLink entry.data.number/></td>
                <td><@orderLink entry.orderId entry.data.orderName!/></td>
                <td class="spare">${entry.data.date}</td>
                <td class="number">${entry.data.currency} <#if entry.data.kind != "invoice">−</#if>${entry.data.total}</td>
              </tr>
            </#items>
          </tbody>
        </table>
      <#else>
        <p class="quiet">None has been issued lately.</p>
      </#list>
    </section>
    <section class="card scrolls">
      <h2>Destinations <span class="quiet">of ${shop.head?string[",##0"]} feed <#if shop.head == 1>entry<#else>entries</#if></span></h2>
      <table>
        <thead><tr><th>Name</th><th>State</th><th class="number">Position</th><th class="number">Behind</th></tr></thead>
        <tbody>
          <#list shop.destinations as destination>
            <tr>
              <td>${destination.name}</td>
              <td><@badge destination.state/></td>
              <td class="number">${destination.position}</td>
              <td class="number">${destination.behind}</td>
            </tr>
          </#list>
        </tbody>
      </table>
    </section>
  </div>
</@page>
