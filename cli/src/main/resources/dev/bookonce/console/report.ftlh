<#-- Draws the month-end report. Its cards come from ReportCard, and its tables from dev.bookonce.client.report. -->
<#assign linkedPages = {"order": "orders", "payout": "payouts", "document": "documents"}>
<#assign verdictStates = {"proven": "booked", "unproven": "unproven", "differs": "fault"}>

<#-- No white space may surround a value, because a phone hides only the cells that are completely empty. -->
<#macro reportCell cell>
  <#switch cell.type>
    <#on "Text">${cell.text}<#t>
    <#on "Quiet"><span class="quiet">${cell.text}</span><#t>
    <#on "Count">${cell.value?string[",##0"]}<#t>
    <#on "Amount"><#if cell.currency??>${money(cell.currency, cell.value)}<#else>${amount(cell.value)}</#if><#t>
    <#on "AccountName">
      <@account cell.name/><#t>
      <#if cell.ownName??> <span class="quiet"><@account cell.ownName/></span></#if><#t>
      <#if cell.hint??> <span class="quiet">${cell.hint}</span></#if><#t>
    <#on "Dated"><@dated cell/><#t>
    <#on "Verdict"><@badge verdictStates[cell.result] cell.text/><#t>
    <#on "Failed">${cell.text} <@badge "fault" "failed"/><#t>
    <#on "Link"><a href="${link(linkedPages[cell.target], cell.id)}"><@reportCell cell.label/></a><#t>
    <#default><#stop "No way to draw a cell of the type " + cell.type>
  </#switch>
</#macro>

<#function markedHeading column>
  <#return (column.shown == "not_on_a_phone")?then("~", "") + (column.content == "number")?then(">", "") + column.heading>
</#function>

<#function cellClass column>
  <#return (({"description": "prose", "number": "number"}[column.content]!"") + (column.shown == "not_on_a_phone")?then(" spare", ""))?trim>
</#function>

<#macro reportTable data>
  <#if data.rows?has_content>
    <@table data.rows, data.columns?map(markedHeading) "" data.columns?map(column -> column.content)?seq_contains("sentence"); row>
      <#list row as cell><td class="${cellClass(data.columns[cell?index])}"><@reportCell cell/></td></#list>
    </@table>
  </#if>
  <#if data.rowsLeftOut != 0><p class="quiet">And ${data.rowsLeftOut?string[",##0"]} more, in the download of open items.</p></#if>
  <#list data.notes as note><p class="quiet">${note}</p></#list>
  <#if data.warning??><p>${data.warning}</p></#if>
</#macro>

<#if !report.currencies?has_content><p class="card empty">The month has no document and no payment.</p></#if>
<#list cards as card>
  <section class="card"<#if card.anchor?has_content> id="${card.anchor}"</#if>>
    <h2>${card.title} <span class="quiet">${card.subtitle}</span></h2>
    <#list card.tables as one><@reportTable one/></#list>
  </section>
</#list>
