<#assign fields = buyerLabels?keys reissued = typed.reissued?split(" ") state = {}>
<#list fields as key><#assign state += {key: typed[key]!, "was." + key: typed["was." + key]!}></#list>
<@page "Correct the buyer of " + number "documents">
  <div class="title"><h1>Correct the buyer of ${number}?</h1></div>
  <section class="card">
    <p>This cannot be undone. <b>${reissued?join(", ")}</b> will be reversed and issued again under new numbers, dated today, and sent to every destination.</p>
    <@table fields?filter(key -> (typed[key])?has_content || (typed["was." + key])?has_content), ["", "Was", "Will be"]; key>
      <td class="quiet">${buyerLabels[key]}</td>
      <td class="name">${typed["was." + key]!}</td>
      <td class="name"><#if typed[key]! != typed["was." + key]!><b>${typed[key]!}</b><#else>${typed[key]!}</#if></td>
    </@table>
    <@post action=link("documents", number, "buyer") state=state page=link("documents", number)>
      <button class="primary" name="confirmed" value="${typed.reissued}">Reverse and reissue</button>
      <button name="back" value="yes">Go back</button>
    </@post>
  </section>
</@page>
