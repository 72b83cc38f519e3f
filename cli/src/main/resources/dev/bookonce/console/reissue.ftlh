<#assign buyerLabels = addressLabels + {"taxId": "Tax id"} fields = buyerLabels?keys>
<@page "Correct the buyer of " + number "documents">
  <div class="title"><h1>Correct the buyer of ${number}?</h1></div>
  <section class="card">
    <p>This cannot be undone. <b>${reissued?join(", ")}</b> will be reversed and issued again under new numbers, dated today, and sent to every destination.</p>
    <@table fields?filter(key -> (form[key])?has_content || (form["was." + key])?has_content), ["", "Was", "Will be"]; key>
      <td class="quiet">${buyerLabels[key]}</td>
      <td class="name">${form["was." + key]!}</td>
      <td class="name"><#if form[key]! != form["was." + key]!><b>${form[key]!}</b><#else>${form[key]!}</#if></td>
    </@table>
    <@post link("documents", number, "buyer")>
      <#list fields as key><#list [key, "was." + key] as name><input type="hidden" name="${name}" value="${form[name]!}"></#list></#list>
      <button class="primary" name="confirmed" value="${reissued?join(" ")}">Reverse and reissue</button>
      <button name="back" value="yes">Go back</button>
    </@post>
  </section>
</@page>
