<#-- The month-end report, as the command prints it. -->
<#assign mostItems = 20>
<#macro section title note="" id=""><section class="card"<#if id?has_content> id="${id}"</#if>><h2>${title} <span class="quiet">${note}</span></h2><#nested></section></#macro>

<#list report.currencies as sums>
  <@section "Documents and payments" "in " + sums.currency>
    <@table [["Invoices", sums.invoices], ["Credit notes", sums.creditNotes], ["Together", sums.total]], ["", "~>Count", ">Net", ">Tax", ">Total"]; row>
      <td class="prose">${row[0]}</td><td class="number spare">${row[1].count?string[",##0"]}</td><@amounts row[1].net row[1].tax row[1].total/>
    </@table>
    <@table sums.gateways, ["Gateway", "~>Count", ">Received", "~>Refunded", ">Net"] "No payment."; way>
      <td class="prose">${way.gateway?has_content?then(way.gateway, "(no gateway)")}</td><td class="number spare">${way.count?string[",##0"]}</td>
      <@amounts way.received/><td class="number spare">${amount(way.refunded)}</td><@amounts way.net/>
    </@table>
    <#if sums.adjustmentTax?number != 0><p class="quiet">Of this tax, ${amount(sums.adjustmentTax)} is the share of refund adjustments, which Shopify's tax report leaves out.</p></#if>
  </@section>
<#else>
  <p class="card empty">The month has no document and no payment.</p>
</#list>

<#list filings as filing>
  <@section filing.title>
    <@table filing.rows, ["Where", "What", "~>Rate", ">Charged on", ">Tax"]; row>
      <td>${row.place}</td>
      <td class="prose">${row.what}</td>
      <td class="number spare">${row.rate}</td>
      <td class="number"><#if row.net??>${amount(row.net)}</#if></td>
      <td class="number">${money(row.currency, row.tax)}</td>
    </@table>
    <#if filing.remark??><p>${filing.remark}</p></#if>
  </@section>
</#list>

<#if report.trialBalance?has_content>
  <@section "Trial balance" "a debit is positive">
    <@table report.trialBalance, ["Account", "~>Opening", "~>Debits", "~>Credits", ">Closing", "~Proven by"]; row>
      <td class="prose"><@account row.account/><#if row.account != row.ownAccount> <span class="quiet"><@account row.ownAccount/></span></#if></td>
      <#list [row.opening, row.debits, row.credits] as one><td class="number spare">${amount(one)}</td></#list>
      <td class="number">${money(row.currency, row.closing)}</td>
      <td class="spare"><#if row.provenBy == "gateway">Shopify Payments<#else><span class="quiet">${words(row.provenBy)}</span></#if></td>
    </@table>
  </@section>
  <@section "Each balance against its list" "" "checks">
    <@table checks, ["Account", ">Journal", ">Its list", ""] "" true; check>
      <td class="prose"><@account check.ownAccount/><#if check.ownAccount == "assets:bank"> <span class="quiet">the month's change</span></#if></td>
      <td class="number">${money(check.currency, check.balance)}</td>
      <td class="number">${amount(check.listed)}</td>
      <td><@badge check.agrees?then((check.provenBy == "nothing")?then("unproven", "booked"), "fault") check.agrees?then(check.inWords, "differs")/></td>
    </@table>
  </@section>
</#if>

<#if report.openItems?has_content>
  <@section "Open items" over?then("on " + report.to, "today") "open-items">
    <#if report.ageing?has_content>
      <@table report.ageing, ["Receivable for", ">Orders", ">Amount"]; aged>
        <td class="prose">${aged.days} days</td><td class="number">${aged.orders?string[",##0"]}</td><td class="number">${money(aged.currency, aged.amount)}</td>
      </@table>
    </#if>
    <#list report.checks as check>
      <#assign items = openItems?filter(item -> item.ownAccount == check.ownAccount && item.currency == check.currency)>
      <#if items?has_content>
        <@table items[0..*mostItems], [check.ownAccount, "~Since", ">Days", ">Amount"]; item>
          <td class="prose"><#if item.orderId??><@orderLink item.orderId item.inWords/><#elseif ["payout", "failed", "rest"]?seq_contains(item.kind) && item.id?has_content><a href="${link("payouts", item.id)}">${item.inWords}</a><#else>${item.inWords}</#if></td>
          <td class="spare">${item.since}</td><td class="number">${item.days}</td><td class="number">${money(item.currency, item.amount)}</td>
        </@table>
        <#if check.items gt mostItems><p class="quiet">And ${(check.items - mostItems)?string[",##0"]} more, in the download of open items.</p></#if>
      </#if>
    </#list>
  </@section>
</#if>

<#if report.payouts?has_content>
  <@section "Payouts" "to tick off against the bank statement">
    <@table report.payouts, ["Date", "Bank reference", ">Amount"]; payout>
      <td><a href="${link("payouts", payout.payoutId)}"><@dated payout/></a></td>
      <td class="prose">${payout.reference!}<#if payout.reversal> <@badge "fault" "failed"/></#if></td>
      <td class="number">${money(payout.currency, payout.amount)}</td>
    </@table>
  </@section>
</#if>

<#if report.giftCards?has_content>
  <@section "Gift cards">
    <@table report.giftCards, ["In", "~>Opening", ">Sold", ">Spent", ">Outstanding"]; cards>
      <td class="prose">${cards.currency}</td><td class="number spare">${amount(cards.opening)}</td><@amounts cards.sold cards.spent cards.outstanding/>
    </@table>
  </@section>
</#if>

<#if report.numbers?has_content>
  <@section "Numbers">
    <@table report.numbers, ["From", "To", ">Count"]; run><td><@documentLink run.first/></td><td class="prose"><@documentLink run.last/></td><td class="number">${run.count?string[",##0"]}</td></@table>
  </@section>
</#if>
