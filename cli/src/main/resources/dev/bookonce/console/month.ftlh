<#include "sales-chart.ftlh">
<@page name "months">
  <div class="title">
    <h1>${name} <@badge closed?then("booked", "open") closed?then("closed", "open")/></h1>
    <p>
      <a class="button" href="${link("months", before)}">Earlier</a>
      <a class="button" href="${link("months", after)}">Later</a>
      <#if !closed && over><a class="button primary" href="${link("months", month, "close")}">Close the month</a></#if>
    </p>
  </div>

  <#if closed>
    <#if obstacle?has_content><p class="concerns">It was closed over: ${obstacle}.</p></#if>
  <#elseif obstacle?has_content>
    <section class="card unfinished">
      <h2>Unfinished</h2>
      <ul>
        <#list ["held", "waiting", "uninvoiced"] as state>
          <#if report[state] != 0><li><a href="${link(state)}">${counted(report[state], "order")} ${state}</a></li></#if>
        </#list>
        <#if report.payoutsOutstanding != 0><li><a href="${link("payouts")}?only=outstanding">${counted(report.payoutsOutstanding, "payout")} not booked</a></li></#if>
        <#if report.backfilling><li>A back-fill is under way</li></#if>
        <#list report.checks?filter(check -> !check.agrees) as check><li><a href="#checks">${check.ownAccount} differs from its list</a></li></#list>
      </ul>
    </section>
  <#else>
    <p class="notice">Nothing is unfinished, and each balance agrees with its list. Until it is closed, a late order or payout can still change it.</p>
  </#if>

  <#list report.overall as all>
    <dl class="figures">
      <@figure "Own sales" money(all.shopCurrency, all.sales) "net of refunds and tax"/>
      <@figure "Own tax" money(all.shopCurrency, all.ownTax) "without what channels remit"/>
      <@figure "Invoiced" money(all.shopCurrency, all.total) "less credit notes"/>
      <@figure "Exchange differences" money(all.shopCurrency, all.fxDifference) "on payments"/>
    </dl>
  </#list>
  <#list chart as one><section class="card"><@salesChart one/></section></#list>

  <section class="card">
    <h2>Downloads</h2>
    <ul class="downloads"><#list downloads as download><li><a href="${link("months", month, "files", download.file)}">${download.title}</a></li></#list></ul>
  </section>

  <#include "report.ftlh">

  <#if closed>
    <section class="card">
      <@post action=link("months", month, "reopen") class="resolve" summary="Reopen " + name state={"closings": closings?size}>
        <p class="quiet">Every later month is reopened too. What was dated on a later day stays there.</p>
        <@reasonField/>
        <button class="primary">Reopen</button>
      </@post>
    </section>
  </#if>
</@page>
