<#assign outstanding = payout.status == "waiting" || payout.status == "held">
<@page "Payout " + payout.id "payouts">
  <div class="title">
    <div>
      <h1>${money(payout.currency, payout.amount)} on ${payout.date} <@badge payout.status/></h1>
      <p class="quiet">Payout ${payout.id}<#if (payout.booked.reference)??> · on the bank statement as ${payout.booked.reference}</#if></p>
    </div>
    <#if outstanding><@post link("payouts", payout.id, "retry")><button>Read from Shopify again</button></@post></#if>
  </div>
  <#if payout.reason?? || outstanding>
    <section class="card hold">
      <p>${payout.reason!}</p>
      <#if outstanding>
        <@post action=link("payouts", payout.id, "dismiss") class="resolve" summary="Dismiss it">
          <p class="quiet">It will never be booked here, and that cannot be undone. You book it in the ERP by hand, and its payments stay in the clearing account.</p>
          <@reasonField/>
          <button class="primary">Dismiss the payout</button>
        </@post>
      </#if>
    </section>
  </#if>
  <#if payout.unmatched != 0>
    <section class="card">
      <h2>Unmatched <span class="quiet">${counted(payout.unmatched, "transaction")} had no payment in the books when this was booked</span></h2>
      <@table payout.firstUnmatched, ["Date", "Order", "~Transaction", ">Amount"]; item>
        <td>${item.date}</td>
        <td class="name"><#if item.orderId??><@orderLink item.orderId item.orderName!/></#if></td>
        <td class="spare">${item.transactionId!}</td>
        <@amounts item.amount/>
      </@table>
      <p class="quiet">The month's page lists those that are still not booked.</p>
    </section>
  </#if>
  <#if payout.booked??>
    <section class="card">
      <h2>Lines <span class="quiet">in ${payout.currency}</span></h2>
      <@table payout.booked.lines, ["Date", "Kind", ">Count", "~>Exchange difference, " + payout.booked.shopCurrency, ">Amount"] "It has none."; line>
        <td>${line.date}</td>
        <td class="prose">${line.kind} <span class="quiet">${words(line.name!)?lower_case}</span></td>
        <td class="number">${line.count?string[",##0"]}</td>
        <td class="number spare"><#if line.fxDifference?number != 0>${amount(line.fxDifference)}</#if></td>
        <@amounts line.amount/>
      </@table>
    </section>
  </#if>
</@page>
