<#-- What every page shares. -->

<#assign notices = {
  "retried": "BookOnce is reading Shopify again. Reload in a moment to see the result.",
  "resolved": "The hold is settled, and the order is being read again. Reload in a moment to see the result.",
  "saved": "Saved.",
  "unchanged": "Nothing was changed, so nothing was saved.",
  "reissued": "The old invoice has been credited in full, and this one replaces it."
}>

<#function link path...><#return (["/shops", shop.domain] + path?map(segment -> segment?url))?join("/")></#function>
<#function percent fraction><#return (fraction?number * 100)?string["0.####"] + "%"></#function>
<#function counted number noun><#return number?string[",##0"] + " " + noun + (number == 1)?then("", "s")></#function>
<#function words name><#return name?replace("_", " ")></#function>

<#macro time at><time datetime="${at}">${at[0..9]} ${at[11..15]} UTC</time></#macro>
<#macro badge state><span class="badge ${state}">${words(state)}</span></#macro>
<#macro orderLink id name><a href="${link("orders", id)}">${name?has_content?then(name, id)}</a></#macro>
<#macro documentLink number><a href="${link("documents", number)}">${number}</a></#macro>

<#macro form action class="">
  <form method="post" action="${action}" class="${class}">
    <input type="hidden" name="token" value="${token}">
    <#nested>
  </form>
</#macro>

<#macro nextPage list>
  <#if list.next??><p><a class="button" href="?after=${list.next?url}">Next page</a></p></#if>
</#macro>

<#macro holdsOf id holds>
  <#list holds as hold>
    <div class="cause" data-hold="${hold.key}">
      <p>${hold.reason}</p>
      <p class="quiet">${hold.nextStep}</p>
      <#if hold.actions?has_content>
        <details>
          <summary>Resolve</summary>
          <@form link("orders", id, "resolve") "resolve">
            <input type="hidden" name="hold" value="${hold.key}">
            <#list hold.actions as choice>
              <label class="choice wide"><input type="radio" name="action" value="${choice.action}" required> ${choice.description}</label>
            </#list>
            <label class="wide">Reason, which is kept for good, so leave personal data out
              <input name="reason" required maxlength="5000" autocomplete="off">
            </label>
            <div class="wide"><button class="primary">Settle the hold</button></div>
          </@form>
        </details>
      </#if>
    </div>
  </#list>
</#macro>

<#macro tab name title href current count=0>
  <a href="${href}"<#if name == current> aria-current="page"</#if>>${title}<#if count != 0> <span class="count ${name}">${count}</span></#if></a>
</#macro>

<#macro page title section="" styles="">
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · BookOnce</title>
  <link rel="stylesheet" href="/console.css">
  <#if styles?has_content><link rel="stylesheet" href="${styles}"></#if>
  <link rel="icon" href="/icon.svg">
</head>
<body>
  <header class="top">
    <div>
      <a class="brand" href="/shops"><img src="/icon.svg" alt="" width="24" height="24">BookOnce</a>
      <#if shop??>
        <nav>
          <@tab "overview" "Overview" link() section/>
          <@tab "held" "Held" link("held") section shop.held/>
          <@tab "waiting" "Waiting" link("waiting") section shop.waiting/>
          <@tab "uninvoiced" "Uninvoiced" link("uninvoiced") section shop.uninvoiced/>
          <@tab "audit" "Audit" link("audit") section, (shop.lastAudit.faults)!0/>
        </nav>
        <form role="search" action="${link("search")}">
          <input type="search" name="q" value="${query!}" required aria-label="Find an order" placeholder="Order id, #name or document number">
        </form>
      </#if>
    </div>
  </header>
  <main>
    <#if notices[done!]??><p class="notice" role="status">${notices[done]}</p></#if>
    <#nested>
  </main>
  <footer><#if shop??>${shop.domain} on </#if>${target}</footer>
</body>
</html>
</#macro>
