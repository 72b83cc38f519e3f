<#-- The pieces that pages are made of. -->

<#assign addressLabels = {"name": "Name", "company": "Company", "address1": "Address", "address2": "Address, line 2", "zip": "Postcode", "city": "City", "province": "Province", "country": "Country code"}>

<#function link path...><#return (["/shops", shop.domain] + path?map(segment -> segment?url))?join("/")></#function>
<#function percent fraction><#return (fraction?number * 100)?string["0.####"] + "%"></#function>
<#function counted number noun><#return number?string[",##0"] + " " + noun + (number == 1)?then("", "s")></#function>
<#function words name><#return name?replace("_", " ")></#function>

<#-- An amount keeps the places that it came with, which are its currency's. -->
<#function amount text>
  <#local parts = text?remove_beginning("-")?split(".")>
  <#return text?starts_with("-")?then("−", "") + parts[0]?number?string[",##0"] + (parts?size == 1)?then("", "." + parts?last)>
</#function>
<#function money currency text><#return currency + " " + amount(text)></#function>

<#-- What to say of an empty list. A last page can be empty though the list is not. -->
<#function nothing text><#return (form.after)?has_content?then("There are no more.", text)></#function>

<#macro time at><time datetime="${at}">${at[0..9]} ${at[11..15]} UTC</time></#macro>
<#macro badge state label=words(state)><span class="badge ${state}">${label}</span></#macro>
<#macro orderBadge order><@badge order.status order.deleted?then("deleted in Shopify", order.status)/></#macro>
<#macro shopBadge one><#if one.removed><@badge "removed"/><#elseif one.concerns?has_content><@badge "held" "needs a person"/><#else><@badge one.connection.state/></#if></#macro>
<#macro orderLink id name><a href="${link("orders", id)}">${name?has_content?then(name, id)}</a></#macro>
<#macro documentLink number><a href="${link("documents", number)}">${number}</a></#macro>
<#macro shopifyLink id><a href="https://${shop.domain}/admin/orders/${id}" rel="noreferrer">Open it in Shopify</a></#macro>
<#macro figure label value note=""><div class="card"><dt>${label}</dt><dd>${value}<small>${note}<#nested></small></dd></div></#macro>

<#macro post action class="">
  <form method="post" action="${action}" class="${class}">
    <input type="hidden" name="token" value="${token}">
    <#nested>
  </form>
</#macro>

<#-- A heading that starts with ">" is of a column of numbers, and one with "~" is left out on a phone. -->
<#macro table rows headings none="">
  <#list rows>
    <div class="scrolls">
      <table>
        <thead><tr><#list headings as heading><th class="<#if heading?contains(">")>number</#if><#if heading?contains("~")> spare</#if>">${heading?replace("^[~>]+", "", "r")}</th></#list></tr></thead>
        <tbody><#items as row><tr><#nested row></tr></#items></tbody>
      </table>
    </div>
  <#else>
    <p class="quiet">${none}</p>
  </#list>
</#macro>
<#macro amounts all...><#list all as one><td class="number">${amount(one)}</td></#list></#macro>

<#macro filters name choices>
  <form class="filters">
    <label>From<input type="date" name="from" value="${filter.from}" required></label>
    <label>To<input type="date" name="to" value="${filter.to}" required></label>
    <#if filter.error?has_content><span class="error" role="alert">${filter.error}</span></#if>
    <label>${name}<select name="only">
      <option value="">Any</option>
      <#list choices as choice><option value="${choice}"<#if choice == filter.only> selected</#if>>${words(choice)?cap_first}</option></#list>
    </select></label>
    <button>Show</button>
  </form>
</#macro>

<#macro nextPage list>
  <#if list.next??>
    <p><a class="button" href="?<#list ["from", "to", "only"] as key><#if (form[key])??>${key}=${form[key]?url}&amp;</#if></#list>after=${list.next?url}">Next page</a></p>
  </#if>
</#macro>

<#macro holdsOf id holds>
  <#list holds as hold>
    <div class="cause" data-hold="${hold.key}">
      <p>${hold.reason}</p>
      <p class="quiet">${hold.nextStep} <@shopifyLink id/></p>
      <#if hold.actions?has_content>
        <details>
          <summary>Resolve</summary>
          <@post link("orders", id, "resolve") "resolve">
            <input type="hidden" name="hold" value="${hold.key}">
            <#list hold.actions as choice>
              <label class="choice wide"><input type="radio" name="action" value="${choice.action}" required> ${choice.description}</label>
            </#list>
            <label class="wide">Reason, which is kept for good, so leave personal data out
              <input name="reason" required pattern=".*\S.*" maxlength="5000" autocomplete="off">
            </label>
            <div class="wide"><button class="primary">Settle the hold</button></div>
          </@post>
        </details>
      </#if>
    </div>
  </#list>
</#macro>
