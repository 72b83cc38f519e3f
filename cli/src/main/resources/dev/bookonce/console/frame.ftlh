<#-- What surrounds every page. -->

<#assign notices = {
  "retried": "Each is being read again. An order's own page says what came of it.",
  "resolved": "The hold is settled.",
  "saved": "Saved.",
  "unchanged": "Nothing was changed, so nothing was saved.",
  "reissued": "The old invoice has been credited in full, and this one replaces it.",
  "closed": "The month is closed.",
  "notClosed": "It was not closed. Read what is unfinished now.",
  "reopened": "The month is now open.",
  "payoutRetried": "The payout will be read again by the shop's next job, which has been started.",
  "dismissed": "The payout is dismissed. Book it in the ERP by hand.",
  "resume": "The next entry is being sent. This page shows the reply when you reload it.",
  "skip": "The destination is now past that entry.",
  "rewind": "The entries are being sent again.",
  "redriven": "They are back in the queue."
}>

<#-- Where each kind of concern is seen to. Any other is seen to with its command. -->
<#assign concernPages = {
  "connection": "check", "sweep": "check", "held": "held", "payouts": "payouts?only=outstanding",
  "uninvoiced": "uninvoiced", "audit": "audit", "destination": "destinations"
}>

<#macro concernsOf status here="">
  <#list status.concerns as concern>
    <li>${concern.problem}
      <#if !concernPages[concern.kind]??><#if command??>Run <code>${command?replace("…", concern.command)}</code></#if>
      <#elseif concernPages[concern.kind] != here><a href="/shops/${status.domain?url}/${concernPages[concern.kind]}">See to it</a></#if>
    </li>
  </#list>
</#macro>

<#macro tab title href current count=0>
  <a href="${href}"<#if current> aria-current="page"</#if>>${title}<#if count != 0> <span class="count">${count}</span></#if></a>
</#macro>

<#macro orderTabs current>
  <nav class="tabs" aria-label="Orders">
    <@tab "All" link("orders") current == "orders"/>
    <#list ["held", "waiting", "uninvoiced"] as name><@tab name?cap_first link(name) current == name shop[name]/></#list>
  </nav>
</#macro>

<#macro page title section="" styles="" reloading=false>
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <#if reloading><meta http-equiv="refresh" content="2"></#if>
  <title>${title}<#if shop?? && title != shop.domain> · ${shop.domain}</#if> · BookOnce</title>
  <link rel="stylesheet" href="/console.css">
  <#if styles?has_content><link rel="stylesheet" href="${styles}"></#if>
  <link rel="icon" href="/icon.svg">
</head>
<body>
  <header class="top">
    <div>
      <a class="brand" href="/shops"><img src="/icon.svg" alt="" width="24" height="24">BookOnce</a>
      <#if shop??><a class="shop" href="${link()}" title="${shop.domain}">${shop.domain?keep_before(".")}</a></#if>
      <form role="search" action="/search">
        <input type="search" name="q" value="${query!}" required aria-label="Find an order" placeholder="Order, invoice or PO number">
        <#if shop??><input type="hidden" name="shop" value="${shop.domain}"></#if>
      </form>
      <#if shop??>
        <nav>
          <@tab "Overview" link() section == "overview"/>
          <@tab "Orders" link("orders"), ["orders", "held", "waiting", "uninvoiced"]?seq_contains(section)/>
          <#list ["documents", "payouts", "months", "destinations", "audit"] as name><@tab name?cap_first link(name) section == name/></#list>
        </nav>
      </#if>
    </div>
  </header>
  <main>
    <#if (shop.concerns)?has_content || (deadLetters.concerns)?has_content>
      <ul class="concerns">
        <#if shop??><@concernsOf shop section/></#if>
        <#list deadLetters.concerns as concern><li>${concern.problem} <@post "/redrive"><button>Try them again</button></@post></li></#list>
      </ul>
    </#if>
    <#if notices[(form.done)!]??><p class="notice" role="status">${notices[form.done]}</p></#if>
    <#nested>
  </main>
  <footer><#if shop??>${shop.domain} on </#if>${target}</footer>
</body>
</html>
</#macro>
